sweeps:
  rows:
    layers:
      resnet_classes: {outer: 8, length: 1000}
      bert_attention: {frame: heads, outer: 128, length: 128, patterns: {first: minus_inf_start}}
      vit_attention: {frame: tokens, outer: 197, length: 197}
      llama_step_attention: {dtype: float16, frame: heads, outer: 8, length: 2049}
      gpt2_next_token: {outer: 2, length: 50257, patterns: {first: spikes}}
      llama_masked_next_token: {outer: 1, length: 32000, patterns: {first: minus_inf_start}}
      qwen_next_token: {from: deep, outer: 4, length: 151936}
  strided:
    layers:
      unet_classes: {frame: image, outer: 1, length: 2, inner: 8192}
      yolo_box_bins: {frame: image, outer: 1, length: 16, inner: 1050}
