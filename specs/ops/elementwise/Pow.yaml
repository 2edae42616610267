op: Pow
use: [binary]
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
