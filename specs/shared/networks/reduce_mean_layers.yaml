sweeps:
  rows:
    layers:
      bert_layer_norm: {frame: tokens, outer: 64, length: 768, negative: true}
      resnet_head: {dims: [1, 2048, 7, 7], frame: planes}
  strided:
    layers:
      bert_mean_pooling: {outer: 1, length: 64, inner: 768, keepdims: 0}
      mobilenet_channels_last_head: {dims: [1, 7, 7, 1280], frame: channels_last, keepdims: 0}
