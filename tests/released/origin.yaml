format: 1
origin: camera
layout: nhwc
graphs:
  pooled:
    inputs:
      x: {shape: [1, 2, 2, 1]}
    nodes:
      y: {op: MaxPool, inputs: [x], with: {kernel_shape: [2, 2]}}
    outputs:
      y: {}
