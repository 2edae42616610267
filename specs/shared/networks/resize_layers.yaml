# Resize in well-known networks, with fewer rows than it has there.
sweeps:
  images:
    layers:
      yolo_neck: {method: nearest, zoom: double, channels: 256, height: 4, width: 20}
      yolo_neck_8_bits: {method: nearest, zoom: double, dtype: uint8, channels: 128, height: 4, width: 40}
      feature_pyramid: {method: nearest, given: sizes, target: [67, 7, 1], channels: 256, height: 4, width: 34}
      unet_decoder: {method: linear_corners, zoom: double, channels: 128, height: 3, width: 64}
      deeplab_logits: {method: linear, given: sizes, target: [513, 17, 1], channels: 21, height: 3, width: 65}
      deeplab_image_pool: {method: linear, given: sizes, target: [33, 9, 1], channels: 256, height: 1, width: 1}
      vit_positions: {method: cubic, given: sizes, target: [16, 4, 1], channels: 384, height: 9, width: 37}
      resnet_input: {method: linear_antialias, given: sizes, target: [224, 28, 1], channels: 3, height: 60, width: 640}
      mobilenet_input: {method: linear, layout: channels_last, dtype: uint8, given: sizes, target: [224, 28, 1], channels: 3, height: 60, width: 640}
      detector_input: {method: linear, given: sizes, target: [1333, 750, 1], channels: 3, height: 1080, width: 1920, from: deep}
      speech_resampling: {method: linear, layout: line, zoom: half, channels: 1, width: 70002}
      vocoder_frames: {method: nearest, layout: line, by: [256, 1, 1], channels: 1, width: 300}
