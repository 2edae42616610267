# A decoder's step, which ends in a feature map.
inputs:
  x: {shape: "[1, 3, 3, 2] if layout == 'nhwc' else [1, 2, 3, 3]"}
  w1: {shape: [2, 2, 2, 2], constant: true}
  w2: {shape: [3, 2, 1, 1], constant: true}
nodes:
  larger: {op: ConvTranspose, inputs: [x, w1], with: {strides: [2, 2]}}
  active: {op: Relu, inputs: [larger]}
  y: {op: Conv, inputs: [active, w2, [1, -1, 2]]}
outputs:
  y: {}
