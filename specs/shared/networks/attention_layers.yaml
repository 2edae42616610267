# The attention of transformers. Some have fewer heads, which are the outermost loop.
sweeps:
  prefill:
    layers:
      bert: {batch: 1, kv_heads: 4, key_length: 128, square: true, head_size: 64, mask: float, spans: per_item, packed: true}
      bert_padded: {batch: 2, kv_heads: 2, key_length: 37, square: true, head_size: 64, mask: float, spans: [1, 0, 0]}
      bert_long: {batch: 1, kv_heads: 2, key_length: 512, queries: 512, head_size: 64, mask: boolean, from: deep}
      vit: {batch: 1, kv_heads: 3, key_length: 197, square: true, head_size: 64}
      llama_prefill: {batch: 1, kv_heads: 1, group: 4, key_length: 150, square: true, head_size: 128, is_causal: 1}
      llama_second_chunk: {batch: 1, kv_heads: 2, group: 4, key_length: 300, queries: 20, head_size: 64, is_causal: 1, cache: past}
      whisper_cross: {batch: 1, kv_heads: 2, key_length: 1500, queries: 4, head_size: 64}
  step:
    layers:
      gpt2_step: {batch: 1, kv_heads: 3, key_length: 1024, head_size: 64, is_causal: 1, cache: past}
      llama_step: {batch: 1, kv_heads: 2, group: 4, key_length: 517, head_size: 128, cache: past, packed: true}
      llama_long_step: {batch: 1, kv_heads: 1, group: 4, key_length: 4099, head_size: 128, cache: lengths, from: deep}
      long_cache: {batch: 1, kv_heads: 1, key_length: 32771, head_size: 4, mask: float, patterns: {attn_mask: minus_inf_start}}
