op: Reshape
use: [moving, options, moving_views, folding]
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
  element_count_kept:
    set: {wanted: [5, 5]}
    says: The input tensor's shape and the output tensor's shape are required to have the same number of elements.
  one_inferred_size:
    set: {wanted: [-1, -1]}
    says: At most one dimension of the new shape can be -1.
  allowzero_excludes_inferred:
    pick: {allowzero: 1}
    set: {wanted: [0, -1]}
    says: If the attribute 'allowzero' is set, it is invalid for the specified shape to contain both a zero value and -1
sweeps:
  folded: {cross: {change: all}}
  sizes:
    cross: {constants: all}
    choices:
      target: [flat, copied, heads, swapped, eight_axes, rows_inferred]
    let:
      size: "[rows, 6, columns]"
      wanted: >-
        [-1] if target == 'flat' else [0, -1] if target == 'copied' else [0, 0, -1, 1] if target == 'heads'
        else [columns, 6 * rows] if target == 'swapped' else [-1, columns] if target == 'rows_inferred'
        else [0, 1, 2, 1, 3, 1, -1, 1]
    cost: "12 * rows * columns"
    cases: 8
    open_cases: 10
    rerun_cases: 4
    layers:
      bert_heads: {size: [2, 32, 768], wanted: [0, 0, 12, 64]}
      decoder_logits: {size: [1, 2, 50257], wanted: [-1, 50257]}
      beyond_float32: {size: [0, 16777217], wanted: [16777217, 0], allowzero: 1}
