op: Compress
use: [moving, along, moving_along]
axes:
  length: {values: [4, 1], form: true}
  flat: [false, true]
  keeps: {values: [some, all, none, short], form: true}
  constants: {values: [false, true], form: true}
let:
  total: "prod(dims) if flat else length"
inputs:
  input: {shape: dims, data: contents}
  condition:
    value: "[keeps == 'all' or (keeps != 'none' and i % 3 != 1) for i in range(total - total // 2 * (keeps == 'short'))]"
    constant: constants
attributes:
  axis: "None if flat else counted"
traits:
  _length: "resolved.length"
  negative_axis: "axis is not None and axis < 0"
  first_axis: "axis in [0, -rank]"
  last_axis: "axis in [-1, rank - 1]"
  short_condition: "condition.size < _length"
  constant_condition: "condition.constant"
glossary:
  short_condition: the condition is shorter than the axis
  constant_condition: the condition is an initializer
sweeps:
  sizes:
    sizes: {inner: {most: 280}, outer: {most: 70}}
    cross: {dtype: [float32, float16, int64, uint8], flat: all, constants: all}
    choices:
      keeps: [some, short, all, last]
    require: ["keeps in ['some', 'short'] or total < 1100"]
    inputs:
      condition:
        shape: "[total - total // 3 * (keeps == 'short')]"
        value: "[keeps == 'all'] * (total - 1) + [true] if keeps in ['all', 'last'] else None"
    ladder: false
    cases: 16
    rerun_cases: 3
    layers:
      detector_boxes: {frame: rows, length: 8400, inner: 6, outer: 1}
      long_mask: {frame: vector, length: 70001}
      last_of_many: {frame: middle, keeps: last, length: 1031}
