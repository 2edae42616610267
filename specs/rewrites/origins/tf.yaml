# A TensorFlow graph: channels last, with its pads and its normalisation as nodes of their own.
origin: tf
layout: nhwc
graphs:
  classifier: {use: [residual_block], let: {normalised: true, explicit_pad: true}}
  decoder: {use: [upsampler]}
