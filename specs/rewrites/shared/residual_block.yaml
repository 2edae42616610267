# Two convolutions and a shortcut, then a classifier, in the origin's layout.
let:
  last: "layout == 'nhwc'"
  normalised: false
  explicit_pad: false
inputs:
  x: {shape: "[1, 6, 6, 3] if last else [1, 3, 6, 6]"}
  w1: {shape: [4, 3, 3, 3], constant: true}
  w2: {shape: [4, 1, 3, 3], constant: true}
  b: {shape: [4], constant: true, when: not normalised}
  dense: {shape: [4, 5], constant: true}
nodes:
  padded:
    op: Pad
    inputs: [x]
    with: {pads: "[0, 1, 1, 0] * 2 if last else [0, 0, 1, 1] * 2"}
    when: explicit_pad
  stem: {op: Conv, inputs: [padded, w1, b], with: {pads: "[0 if explicit_pad else 1] * 4"}}
  normal:
    op: BatchNormalization
    inputs: [stem, [1, -2, 0.5, 1], [0, 1, -1, 2], [1, 0, -1, 2], [4, 1, 0.25, 9]]
    when: normalised
  active: {op: Relu, inputs: [normal]}
  branch: {op: Conv, inputs: [active, w2, b], with: {group: 4, pads: [1, 1, 1, 1]}}
  clipped: {op: Clip, inputs: [branch, 0, 6]}
  joined: {op: Add, inputs: [clipped, active]}
  pooled: {op: MaxPool, inputs: [joined], with: {kernel_shape: [2, 2], strides: [2, 2]}}
  mean: {op: ReduceMean, inputs: [pooled], with: {axes: "[1, 2] if last else [2, 3]"}}
  flat: {op: Reshape, inputs: [mean], with: {shape: [1, 4]}}
  product: {op: MatMul, inputs: [flat, dense]}
  y: {op: Add, inputs: [product, [1, 2, 3, 4, 5]]}
outputs:
  y: {}
