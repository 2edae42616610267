sweeps:
  rows:
    layers:
      llama_prefill: {frame: tokens, outer: 17, length: 4096, negative: true}
      llama_step: {dtype: float16, frame: tokens, outer: 1, length: 4096, negative: true, patterns: {first: outliers}}
      qwen_head_norm: {frame: heads, outer: 80, length: 128, negative: true}
