format: 1
graphs:
  pad_then_pool:
    axes:
      value: {zero: 0, minus_infinity: -.inf}
    inputs:
      x: {shape: [1, 1, 2, 2], data: negative}
    nodes:
      t: {op: Pad, inputs: [x], with: {pads: [0, 0, 1, 1, 0, 0, 1, 1], constant_value: value}}
      y: {op: MaxPool, inputs: [t], with: {kernel_shape: [2, 2]}}
    outputs:
      y: {}
