op: Reshape
use: [moving, options]
axes:
  change:
    values:
      stated: {size: [2, 3, 4], wanted: [4, 6]}
      inferred: {size: [2, 3, 4], wanted: [3, -1, 2]}
      copied: {size: [2, 3, 4], wanted: [4, 0, 2]}
      copied_and_inferred: {size: [2, 3, 4], wanted: [0, -1]}
      more_axes: {size: [12], wanted: [1, 2, 1, 3, 2]}
      to_scalar: {size: [1, 1], wanted: []}
      from_scalar: {size: [], wanted: [1, -1]}
      empty: {size: [0, 3, 4], wanted: [0, 12]}
      empty_moved: {size: [0, 3, 4], wanted: [3, 4, 0]}
      empty_inferred: {size: [0, 3, 4], wanted: [-1, 6]}
    form: true
  allowzero: [0, 1]
  constants: {values: [true, false], form: true}
require:
  - "allowzero == 0 or change not in ['copied', 'copied_and_inferred']"
  - "allowzero == 1 or change != 'empty_moved'"
inputs:
  data: {shape: size, data: contents}
  shape: {value: wanted, constant: constants}
attributes: {allowzero: allowzero}
traits:
  infers: "-1 in shape.values"
  has_zero_size: "0 in shape.values"
  output_rank: "shape.size"
  constant_shape: "shape.constant"
glossary:
  infers: shape holds -1
  has_zero_size: shape holds 0
  output_rank: the number of axes of the output
  constant_shape: shape is an initializer
invalid:
  element_count_kept: {set: {wanted: [5, 5]}}
  one_inferred_size: {set: {wanted: [-1, -1]}}
  allowzero_excludes_inferred: {pick: {allowzero: 1}, set: {wanted: [0, -1]}}
