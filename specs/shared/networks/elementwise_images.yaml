# The activations of convolutional networks.
use: [elementwise_common]
sweeps:
  planes:
    layers:
      resnet50_stage4: {size: [1, 2048, 7, 7]}
      mobilenet_v3_squeeze: {size: [2, 240, 1, 1]}
      yolo_head: {size: [1, 255, 20, 20], from: deep}
      unet_decoder: {size: [1, 64, 128, 128], from: deep}
