# An ONNX model converted to TensorFlow Lite: channels first, with transposes around each window.
origin: tflite-from-onnx
layout: nchw-over-nhwc
graphs:
  classifier: {use: [residual_block], let: {explicit_pad: true}}
  decoder: {use: [upsampler]}
