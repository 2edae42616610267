# The convolutions of well-known networks, with fewer rows or frames than they have there.
sweeps:
  dense:
    layers:
      resnet_stem: {window: 7x7_stride_2, in_channels: 3, out_channels: 64, height: 16, width: 224}
      resnet_down_3x3: {window: 3x3_stride_2, in_channels: 128, out_channels: 128, height: 8, width: 56}
      resnet_shortcut: {window: 1x1_stride_2, in_channels: 256, out_channels: 512, height: 4, width: 56}
      mobilenet_stem: {window: 3x3_stride_2, border: same, in_channels: 3, out_channels: 32, height: 16, width: 224}
      yolo_stem: {kernel: [6, 6], hop: 2, in_channels: 3, out_channels: 32, height: 8, width: 640}
      ssd_dilated: {window: 3x3, spacing: 6, in_channels: 512, out_channels: 1024, height: 19, width: 19, from: deep}
      deeplab_atrous: {window: 3x3, spacing: 12, in_channels: 320, out_channels: 256, height: 33, width: 33, from: deep}
      vit_patches_16: {kernel: [16, 16], hop: 16, border: none, in_channels: 3, out_channels: 384, height: 32, width: 224}
      vit_patches_14: {kernel: [14, 14], hop: 14, border: none, in_channels: 3, out_channels: 384, height: 28, width: 224}
      vit_patches_32: {kernel: [32, 32], hop: 32, border: none, in_channels: 3, out_channels: 768, height: 224, width: 224, from: deep}
      video_vit_patches: {kernel: [2, 16, 16], stride: [2, 16, 16], hop: 16, border: none, in_channels: 3, out_channels: 768, height: 32, width: 224, from: deep}
      unet_3d_encoder: {window: 3x3x3, in_channels: 32, out_channels: 32, height: 6, width: 32}
      conformer_subsampling: {window: 3x3_stride_2, border: none, in_channels: 1, out_channels: 256, height: 11, width: 80}
  three_by_three:
    layers:
      resnet_stage1_3x3: {in_channels: 64, out_channels: 64, height: 14, width: 56}
      resnet_stage2_3x3: {in_channels: 128, out_channels: 128, height: 28, width: 28, from: deep}
      resnet_stage3_3x3: {in_channels: 256, out_channels: 256, height: 14, width: 14}
      resnet_stage4_3x3: {in_channels: 512, out_channels: 512, height: 7, width: 7, from: deep}
      unet_decoder_3x3: {border: none, in_channels: 128, out_channels: 64, height: 4, width: 392}
      unet_bottom_3x3: {border: none, in_channels: 1024, out_channels: 512, height: 8, width: 56, from: deep}
      ssd_box_head: {in_channels: 1024, out_channels: 24, height: 5, width: 19}
  pointwise:
    layers:
      resnet_expand: {in_channels: 64, out_channels: 256, height: 6, width: 56}
      resnet_reduce: {in_channels: 1024, out_channels: 256, height: 4, width: 14}
      resnet_stage4_expand: {in_channels: 512, out_channels: 2048, height: 7, width: 7, from: deep}
      mobilenet_expand: {in_channels: 16, out_channels: 96, height: 6, width: 112}
      mobilenet_project: {in_channels: 144, out_channels: 24, height: 8, width: 56}
      mobilenet_squeeze: {in_channels: 960, out_channels: 240, height: 1, width: 1}
      mobilenet_head: {in_channels: 320, out_channels: 1280, height: 7, width: 7, from: deep}
      unet_classes: {in_channels: 64, out_channels: 2, height: 4, width: 388}
      yolo_head: {in_channels: 256, out_channels: 255, height: 4, width: 40}
  depthwise:
    layers:
      mobilenet_depthwise_first: {window: 3x3, group: 32, height: 14, width: 112}
      mobilenet_depthwise_down: {window: 3x3_stride_2, border: same, group: 144, height: 10, width: 56}
      mobilenet_depthwise_last: {window: 3x3, group: 960, height: 7, width: 7}
      mobilenet_depthwise_5x5: {window: 5x5_stride_2, group: 672, height: 14, width: 14}
      convnext_depthwise: {window: 7x7, group: 96, height: 8, width: 56}
  grouped:
    layers:
      resnext_3x3: {window: 3x3, group: 32, in_channels: 4, out_channels: 4, height: 6, width: 56}
  signal:
    layers:
      whisper_first: {taps: 3, in_channels: 80, out_channels: 384, width: 200}
      whisper_second: {taps: 3, hop: 2, in_channels: 384, out_channels: 384, width: 3000, from: deep}
      wav2vec_first: {taps: 10, hop: 5, border: none, in_channels: 1, out_channels: 512, width: 800}
      wav2vec_positions: {taps: 128, group: 16, cin: 48, cout: 48, width: 149, from: deep}
      conformer_depthwise: {taps: 31, separate: true, in_channels: 256, width: 100}
      speech_spectrum: {taps: 400, hop: 160, border: none, in_channels: 1, out_channels: 402, width: 16000}
