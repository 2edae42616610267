# The transposed convolutions of well-known networks, with fewer rows or frames than they have there.
sweeps:
  dense:
    layers:
      unet_up_last: {window: 2x2_stride_2, border: none, in_channels: 128, out_channels: 64, height: 2, width: 196}
      unet_up_first: {window: 2x2_stride_2, border: none, in_channels: 1024, out_channels: 512, height: 4, width: 28, from: deep}
      unet_3d_up: {kernel: [2, 2, 2], hop: 2, border: none, in_channels: 64, out_channels: 32, height: 4, width: 16}
      mask_rcnn_up: {window: 2x2_stride_2, border: none, in_channels: 256, out_channels: 256, height: 4, width: 14, batch: 2}
      dcgan_up: {window: 4x4_stride_2, in_channels: 128, out_channels: 64, height: 16, width: 16}
      cyclegan_up: {window: 3x3_stride_2, extra: all, in_channels: 128, out_channels: 64, height: 4, width: 64}
      fcn_up: {kernel: [16, 16], hop: 8, border: none, in_channels: 21, out_channels: 21, height: 2, width: 28}
  signal:
    layers:
      vocoder_up: {taps: 16, hop: 8, pads: [4, 4], in_channels: 128, out_channels: 64, width: 100}
      speech_inverse_spectrum: {taps: 400, hop: 160, border: none, in_channels: 402, out_channels: 1, size: [50]}
