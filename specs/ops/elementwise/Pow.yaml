op: Pow
use: [binary, elementwise_binary]
axes:
  exponent_dtype:
    values: onnx
    of: Y
    once: [int8, int16, uint8, uint16, uint32, uint64, bfloat16]
    form: true
  # Engines have shortcuts for single exponents. 7^19 and 9^19 are beyond the 53 bits of float64.
  exponent: {values: {any: null, square: 2, cube: 3, root: 0.5, inverse: -1, high: 19}, form: true}
  contents: {values: [positive, small], form: true}
cross: [{dtype: [int64], exponent_dtype: [int64, int32], exponent: [high], contents: all}]
let:
  whole: "'int' in dtype or 'uint' in exponent_dtype"
require:
  - "opset >= 12 or exponent_dtype == dtype"
  - "exponent is None or right == []"
  - "exponent != 0.5 or 'float' in exponent_dtype"
  - "exponent != 19 or len(left) > 0"
  - "exponent != -1 or not whole"
inputs:
  first: {shape: left, data: contents}
  second:
    shape: right
    value: exponent
    dtype: exponent_dtype
    data: "'positive' if whole else 'halves' if contents == 'small' else 'small'"
    constant: constant
traits:
  exponent_dtype: "Y.dtype"
  exponent: "Y.values[0] if Y.size == 1 and Y.values[0] in [2, 3, 0.5, -1] else None"
  large_result: "Z.peak > 2 ** 24"
glossary:
  exponent_dtype: the exponent's dtype
  exponent: the one exponent, if it is 2, 3, 0.5 or -1
  large_result: a result is above 2^24
sweeps:
  broadcasts:
    let: &one_type {exponent_dtype: dtype}
  types:
    let: {exponent_dtype: dtype, contents: "'special' if 'float' in dtype else 'small'"}
  values:
    let: *one_type
    values:
      magnitudes: {first: [any_magnitude]}
      long_powers: {first: [near_one], second: [thousands]}
      overflow: {second: [exp_limit]}
      powers: {first: [powers_to=8]}
  # Each becomes products, a root or a reciprocal.
  exponents:
    pick: {constant: true}
    choices: {turn: 28}
    let:
      left: [3, 29]
      right: "[1] * (turn % 3)"
      contents: "'halves'"
    inputs:
      second: {value: "[0, 1, 2, 3, 4, 5, 0.5, 1.5, 0.25, 1 / 3, -0.5, -1, -2, -3][turn // 2]"}
    patterns: {first: "'any_magnitude' if turn % 2 else None"}
    cases: 1
    open_cases: 0
    rerun_cases: 0
  whole_exponents:
    cross: {dtype: [int32, int64, float32, float16], exponent_dtype: [int64, int32, float32], constant: all}
    choices: {power: [0, 1, 2, 3, 7, 9]}
    let: {left: [3, 29], right: []}
    inputs:
      first: {data: "'small' if power > 3 or 'float' in dtype else 'narrow'"}
      second: {value: power}
    patterns: {first: "pattern('powers_to', (31 if '64' in dtype else 15) if power < 3 else 16 if '64' in dtype else 8) if power <= 3 else None"}
    cases: 8
    open_cases: 0
  # Each becomes exp or exp2.
  bases:
    choices: {base: [2, 10, 10000, 0.5, 1, 0, -1, -2]}
    inputs:
      first: {shape: [], value: base}
      second: {shape: [3, 29], data: "'large' if base < 0 or base == 2 else 'mixed'"}
    cases: 1
    open_cases: 0
    rerun_cases: 0
