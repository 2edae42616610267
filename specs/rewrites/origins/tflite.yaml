# Through TensorFlow Lite's converter: channels last, normalisation folded, often quantised.
origin: tflite
layout: nhwc
graphs:
  classifier: {use: [residual_block]}
  decoder: {use: [upsampler]}
  quantised:
    inputs:
      x: {shape: [1, 5, 5, 2], dtype: int8, data: narrow}
      w: {shape: [3, 2, 3, 3], dtype: int8, constant: true}
      zero: {value: -3, dtype: int8}
    nodes:
      real: {op: DequantizeLinear, inputs: [x, 0.25, zero]}
      filter: {op: DequantizeLinear, inputs: [w, [0.125, 0.25, 0.5]], with: {axis: 0}}
      sums: {op: Conv, inputs: [real, filter], with: {pads: [1, 1, 1, 1]}}
      y: {op: QuantizeLinear, inputs: [sums, 2, zero]}
    outputs:
      y: {}
