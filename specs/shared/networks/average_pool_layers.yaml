# The average pools of well-known networks, with fewer rows than they have there.
sweeps:
  images:
    layers:
      resnet_head: {kernel: [7, 7], hop: 1, channels: 2048, height: 7, width: 7}
      resnet_d_shortcut: {window: 2x2_stride_2, ceil_mode: 1, channels: 256, height: 6, width: 56}
      mobilenet_squeeze: {kernel: [28, 28], hop: 28, channels: 120, height: 28, width: 28}
      inception_branch: {window: 3x3, border: centred, count_include_pad: 1, channels: 192, height: 6, width: 35}
      pspnet_pyramid: {kernel: [30, 30], hop: 30, channels: 2048, height: 30, width: 60, from: deep}
