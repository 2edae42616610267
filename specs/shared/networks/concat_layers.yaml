sweeps:
  sizes:
    layers:
      unet_skip: {frame: channels, shares: equal, length: 64, outer: 8, inner: 56}
      inception_branches: {frame: channels, length: 64, further: [128, 32, 32], outer: 7, inner: 28}
      densenet_block: {frame: channels, length: 256, further: [32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32], outer: 7, inner: 7}
      yolo_heads: {frame: last, length: 6400, further: [1600, 400], outer: 6, inner: 1}
      vit_class_token: {frame: middle, length: 1, further: [196], outer: 1, inner: 192}
      decoder_cache_first_step: {frame: tokens, length: 0, further: [19], outer: 4, inner: 64}
      decoder_cache_step: {frame: tokens, length: 131, further: [1], outer: 4, inner: 64}
      decoder_rotary_halves: {frame: channels_last, shares: equal, length: 64, outer: 19, inner: 8}
