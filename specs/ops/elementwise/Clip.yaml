op: Clip
use: [unary]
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
  min_scalar: {inputs: {min: {value: [1, 2]}}}
