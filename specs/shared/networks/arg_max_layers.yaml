sweeps:
  rows:
    layers:
      resnet_classes: {outer: 8, length: 1000, keepdims: 0}
      bert_masked_tokens: {frame: tokens, outer: 4, length: 30522, keepdims: 0}
      qwen_next_token: {outer: 2, length: 151936, keepdims: 0}
  strided:
    layers:
      unet_classes: {frame: image, outer: 1, length: 21, inner: 2048}
