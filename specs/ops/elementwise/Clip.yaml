op: Clip
use: [unary, elementwise_images]
axes:
  contents: {values: [distinct, large, special], form: true}
  limits:
    both: {low: 1, high: 50}
    lower: {low: 1, high: null}
    upper: {low: null, high: 1}
    none: {low: null, high: null}
    crossed: {low: 50, high: 1}
  constants: {values: [true, false], form: true}
let:
  # Between the large integers, so that a detour through a float shows.
  shift: "0 if contents != 'large' else 2 ** 57 + 1 if '64' in dtype and 'int' in dtype else 2 ** 25 + 1 if 'int32' in dtype else 0"
require:
  - "limits != 'crossed' or opset >= 13"
inputs:
  min: {value: "low + shift", when: "low is not None", constant: constants}
  max: {value: "high + shift", when: "high is not None", constant: constants}
traits:
  has_min: "min is not None"
  has_max: "max is not None"
  crossed: "has_min and has_max and min.min > max.max"
  constant_limits: "all(t.constant for t in inputs[1:] if t is not None)"
glossary:
  has_min: min is given
  has_max: max is given
  crossed: min is above max
  constant_limits: no limit is fed at run time
invalid:
  min_scalar:
    inputs: {min: {value: [1, 2]}}
    says: Minimum value, under which element is replaced by min. It must be a scalar(tensor of empty shape).
sweeps:
  sizes:
    cross: {limits: [both, lower, upper], constants: all}
    let: {low: "None if limits == 'upper' else 2 if 'int' in dtype else -1", high: "None if limits == 'lower' else 6 if 'int' in dtype else 1.5", contents: "'small'"}
  planes:
    let: {low: 0, high: 6}
    patterns: {input: "'beside_halves'"}
  values: {cross: {limits: [lower, upper, both]}}
  # Engines turn some pairs of limits into Relu or Relu6, and take others for absent.
  float_limits:
    cross: {dtype: [float32, float16, float64], constants: all}
    choices: {turn: 12}
    let:
      size: [3, 45]
      pair: >-
        [[0, 6], [-1, 1], [0, None], [None, 0], [0, inf], [-inf, 0.5], [-inf, inf], [0, 0], [-2.5, -0.5],
         [0.1, 0.7], [2, -2], [-65504, 65504]][turn]
      low: "pair[0]"
      high: "pair[1]"
    patterns: {input: "'beside_halves' if turn not in [4, 5, 6, 11] else 'any_magnitude'"}
    cases: 24
    open_cases: 0
    rerun_cases: 2
  # The limits are so close to the ends of the type that a narrower or a signed one cannot hold them.
  integer_limits:
    cross: {dtype: [int32, int64, uint8, int8, int16, uint16, uint32, uint64], constants: all}
    choices: {inward: [1, 100]}
    let:
      size: [3, 45]
      width: "64 if '64' in dtype else 32 if '32' in dtype else 16 if '16' in dtype else 8"
      low: "inward - (0 if 'uint' in dtype else 2 ** (width - 1))"
      high: "2 ** (width if 'uint' in dtype else width - 1) - 1 - inward"
    inputs: {input: {data: "'extreme' if inward == 1 else 'mixed'"}}
    cases: 2
    open_cases: 0
    rerun_cases: 0
