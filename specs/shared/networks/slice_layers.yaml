sweeps:
  sizes:
    layers:
      yolo_focus: {dims: [1, 3, 32, 640], cut: [2, 3], runs: [[1, 2147483647, 2], [0, 2147483647, 2]]}
      decoder_rotary_half: {dims: [1, 8, 37, 128], cut: [3], runs: [[64, 128, 1]]}
      decoder_last_logits: {dims: [1, 3, 50257], cut: [1], runs: [[-1, 3, 1]]}
      bert_position_ids: {dims: [1, 512], cut: [1], runs: [[0, 128, 1]], dtype: int64, constants: false}
      unet_skip_crop: {dims: [1, 16, 64, 64], cut: [2, 3], runs: [[4, 60, 1], [4, 60, 1]]}
      speech_backward_time: {dims: [300, 2, 80], cut: [0], runs: [[-1, -301, -1]]}
      image_channels_reversed: {dims: [1, 32, 224, 3], cut: [3], runs: [[-1, -4, -1]], dtype: uint8}
