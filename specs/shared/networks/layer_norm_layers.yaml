sweeps:
  rows:
    layers:
      bert_hidden: {frame: tokens, outer: 64, length: 768, negative: true}
      vit_tiny_hidden: {frame: tokens, outer: 197, length: 192, negative: true}
      gpt2_xl_step: {frame: tokens, outer: 1, length: 1600, negative: true}
      whisper_half_hidden: {dtype: float16, frame: tokens, outer: 50, length: 384, negative: true}
      vit_base_hidden: {from: deep, frame: tokens, outer: 197, length: 768, negative: true}
