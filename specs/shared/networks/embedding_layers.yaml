# Gather. A vocabulary keeps its entries and loses most of its width. Smaller tables keep their width.
sweeps:
  sizes:
    layers:
      bert_word_embedding: {frame: rows, stored: data, grouping: batch, length: 30522, inner: 16, lookups: 128}
      bert_position_embedding: {frame: rows, stored: data, grouping: batch, length: 512, inner: 768, lookups: 64}
      bert_segment_embedding: {frame: rows, stored: data, grouping: batch, length: 2, inner: 768, lookups: 64}
      bert_pooled_token: {frame: middle, stored: indices, grouping: scalar, length: 32, inner: 768}
      gpt2_embedding_prefill: {frame: rows, stored: data, grouping: batch, length: 50257, inner: 8, lookups: 200}
      gpt2_embedding_step: {frame: rows, stored: data, length: 50257, inner: 4, lookups: 1}
      llama3_embedding_half: {frame: rows, stored: data, dtype: float16, length: 128256, inner: 2, lookups: 40}
      llama3_embedding_8_bits: {frame: rows, stored: data, dtype: int8, index_dtype: int32, length: 128256, inner: 4, lookups: 40}
      swin_position_bias: {frame: rows, stored: indices, length: 169, inner: 3, lookups: 2401}
      albert_word_embedding: {frame: rows, stored: data, grouping: batch, length: 30000, inner: 128, lookups: 128, from: deep}
      gpt2_embedding_wide: {frame: rows, stored: data, length: 50257, inner: 96, lookups: 1024, from: deep}
