# Exported from PyTorch: channels first, with pads inside the convolutions.
origin: onnx
layout: nchw
graphs:
  classifier: {use: [residual_block], let: {normalised: true}}
  decoder: {use: [upsampler]}
