sweeps:
  sizes:
    layers:
      bert_heads: {size: [1, 64, 12, 64], permutation: [0, 2, 1, 3]}
      bert_keys: {size: [1, 64, 12, 64], permutation: [0, 2, 3, 1]}
      bert_weights: {size: [256, 768], permutation: [1, 0]}
      vit_patches: {size: [1, 384, 196], permutation: [0, 2, 1]}
      vit_query_key_value: {size: [1, 50, 3, 6, 64], permutation: [2, 0, 3, 1, 4]}
      decoder_step_heads: {size: [2, 1, 32, 128], permutation: [0, 2, 1, 3], dtype: float16}
      resnet_image: {size: [1, 32, 224, 3], permutation: [0, 3, 1, 2]}
      resnet_image_8_bits: {size: [1, 32, 224, 3], permutation: [0, 3, 1, 2], dtype: uint8}
      mobilenet_features: {size: [1, 1280, 7, 7], permutation: [0, 2, 3, 1], dtype: int8}
      shufflenet_shuffle: {size: [1, 2, 58, 14, 28], permutation: [0, 2, 1, 3, 4]}
      swin_windows: {size: [1, 2, 7, 4, 7, 96], permutation: [0, 1, 3, 2, 4, 5]}
      yolo_head: {size: [1, 3, 85, 10, 20], permutation: [0, 1, 3, 4, 2]}
      gpt2_output_weights: {size: [50257, 64], permutation: [1, 0], from: deep}
