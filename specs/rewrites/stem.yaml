# The stem of a quantised ResNet, channels last, with an HWIO filter. A pass that drops the pad
# without folding it leaves a declared 224 over a computed 218.
graphs:
  pad_before_nhwc_conv:
    axes:
      op: {ConvInteger: {dtype: int8}, Conv: {dtype: float32}}
      pad_is: [before_the_transpose, after_the_transpose]
    let:
      size: 9
      maps: 2
      early: "pad_is == 'before_the_transpose'"
    inputs:
      x: {shape: "[1, size, size, 3]"}
      w: {shape: "[7, 7, 3, maps]", constant: true}
    nodes:
      padded: {op: Pad, inputs: [x], with: {pads: [0, 3, 3, 0, 0, 3, 3, 0]}, when: early}
      nchw: {op: Transpose, inputs: [padded], with: {perm: [0, 3, 1, 2]}}
      t: {op: Pad, inputs: [nchw], with: {pads: [0, 0, 3, 3, 0, 0, 3, 3]}, when: not early}
      oihw: {op: Transpose, inputs: [w], with: {perm: [3, 2, 0, 1]}}
      sums: {op: op, inputs: [t, oihw]}
      y: {op: Transpose, inputs: [sums], with: {perm: [0, 2, 3, 1]}}
    outputs:
      y: {}
    pinned:
      int8_224: {set: {size: 224, maps: 64}}
      int8_224_pad_after_transpose: {pick: {pad_is: after_the_transpose}, set: {size: 224, maps: 64}}
