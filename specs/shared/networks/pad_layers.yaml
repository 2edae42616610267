# The innermost axis comes first in `size`, `begin` and `end`.
sweeps:
  sizes:
    layers:
      resnet_stem: {size: [224, 32, 3, 1], begin: [3, 3, 0, 0], end: [3, 3, 0, 0]}
      mobilenet_stride_two: {size: [96, 28, 14, 1], begin: [0, 0, 0, 0], end: [0, 1, 1, 0]}
      mobilenet_8_bits: {size: [96, 28, 14, 1], begin: [0, 0, 0, 0], end: [0, 1, 1, 0], dtype: int8, fill: extreme, extreme: -128}
      unet_mirrored_border: {size: [388, 96, 1, 1], begin: [92, 92, 0, 0], end: [92, 92, 0, 0], mode: reflect}
      yolo_letterbox: {size: [640, 24, 3, 1], begin: [0, 12, 0, 0], end: [0, 12, 0, 0], dtype: uint8, fill: extreme, extreme: 114}
      whisper_centred_frames: {size: [80000, 1, 1], frame: three_axes, begin: [200, 0, 0], end: [200, 0, 0], mode: reflect}
      speech_causal: {size: [300, 80, 1], frame: three_axes, begin: [512, 0, 0], end: [0, 0, 0]}
      speech_clip: {size: [16000, 1, 1], frame: three_axes, begin: [0, 0, 0], end: [64000, 0, 0], constants: false}
