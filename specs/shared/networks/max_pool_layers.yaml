# The max pools of well-known networks, with fewer rows than they have there.
sweeps:
  images:
    layers:
      resnet_stem: {window: 3x3_stride_2, border: centred, channels: 64, height: 16, width: 112}
      resnet_stem_8_bits: {window: 3x3_stride_2, border: centred, dtype: uint8, channels: 64, height: 16, width: 112}
      unet_down: {window: 2x2_stride_2, channels: 64, height: 4, width: 568}
      segnet_down: {window: 2x2_stride_2, indices: row_major, channels: 64, height: 8, width: 224}
      ssd_down: {window: 2x2_stride_2, ceil_mode: 1, channels: 256, height: 5, width: 75}
      yolo_pyramid_5: {window: 5x5, border: centred, channels: 256, height: 10, width: 20}
      yolo_pyramid_13: {kernel: [13, 13], hop: 1, border: centred, channels: 512, height: 13, width: 13}
      centernet_peaks: {window: 3x3, border: centred, channels: 80, height: 128, width: 128, from: deep}
