op: Expand
use: [moving, moving_copies, folding]
axes:
  change:
    values:
      columns: {size: [3, 1], wanted: [3, 4]}
      rows: {size: [1, 4], wanted: [3, 4]}
      more_axes: {size: [3, 1], wanted: [2, 3, 4]}
      ones_kept: {size: [3, 1], wanted: [2, 1, 4]}
      fewer_axes: {size: [2, 3, 1], wanted: [4]}
      apart: {size: [1, 3, 1, 2], wanted: [2, 3, 4, 2]}
      unchanged: {size: [2, 3], wanted: []}
      scalar: {size: [], wanted: [2, 3]}
      emptied: {size: [1, 3], wanted: [0, 3]}
      empty: {size: [0, 1], wanted: [1, 3]}
    form: true
  constants: {values: [true, false], form: true}
inputs:
  input: {shape: size, data: contents}
  shape: {value: wanted, constant: constants}
traits:
  adds_axes: "shape.size > rank"
  short_shape: "shape.size < rank"
  beyond_shape: "output.shape != shape.values"
  constant_shape: "shape.constant"
glossary:
  adds_axes: shape has more axes than the input
  short_shape: shape has fewer axes than the input
  beyond_shape: the output's shape is not the given one
  constant_shape: shape is an initializer
invalid:
  shapes_broadcast:
    set: {wanted: [2, 4]}
    says: Two corresponding dimensions must have the same value, or one of them is equal to 1.
sweeps:
  sizes:
    choices:
      frame:
        outer: {order: [1, rows, columns], growth: [copies, 1, 1]}
        middle: {order: [rows, 1, columns], growth: [1, copies, 1]}
        inner: {order: [rows, columns, 1], growth: [1, 1, copies]}
        new_axes: {order: [rows, columns], growth: [2, copies, 1, 1]}
        mask: {order: [rows, 1, 1, columns], growth: [1, 2, copies, 1]}
        channels: {order: [rows, columns, 1, 1], growth: [1, 1, copies, 3]}
        apart: {order: [1, rows, 1, columns, 1], growth: [2, 1, copies, 1, 3]}
        seven_axes: {order: [1, 2, 1, rows, 1, columns, 1], growth: [2, 1, 2, 1, copies, 1, 1]}
      # With ones for the sizes that stay, a constant shape suits open dimensions.
      spelled: [false, true]
    let:
      wanted: "[f * (n if spelled else 1) for f, n in zip(factors, [1] * (len(factors) - len(size)) + size)]"
    layers:
      bert_attention_mask: {size: [2, 1, 1, 128], wanted: [2, 1, 128, 128]}
      vit_class_token: {size: [1, 1, 768], wanted: [8, 1, 1]}
      llama_grouped_keys: {size: [1, 2, 1, 37, 128], wanted: [1, 2, 4, 37, 128]}
      scalar_fill: {size: [], wanted: [259, 263]}
