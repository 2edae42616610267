# What ONNX Runtime's Attention, MultiHeadAttention and GroupQueryAttention share. Each spec
# gives `batch`, `heads`, `asked` (the queries) and `keys` (with those of the past).
use: [options]
axes:
  scale: {default: null, given: 0.3}
  # Whether attention_bias has its full size along the batch and along the heads.
  spans: {values: {absent: null, full: [1, 1], per_head: [0, 1], per_item: [1, 0]}, form: true}
inputs:
  attention_bias:
    shape: "[batch if spans[0] else 1, heads if spans[1] else 1, asked, keys]"
    when: "spans is not None"
attributes:
  num_heads: heads
  scale: scale
traits:
  single_query: "resolved.shape[2] == 1"
  has_attention_bias: "attention_bias is not None"
  bias_shared_by_heads: "has_attention_bias and attention_bias.shape[1] < num_heads"
  bias_shared_by_items: "has_attention_bias and attention_bias.shape[0] < resolved.shape[0]"
  blind_row: resolved.blind_row
glossary:
  single_query: there is one query
  has_attention_bias: attention_bias is given
  bias_shared_by_heads: attention_bias has one matrix for several heads
  bias_shared_by_items: attention_bias has one matrix for several items of the batch
  blind_row: a query may see no key, so its result is not compared
invalid:
  bias_matches_scores:
    pick: {spans: full}
    inputs: {attention_bias: {shape: "[batch, heads, asked, keys - 1]"}}
    says: with shape (batch_size or 1, num_heads or 1, sequence_length, total_sequence_length)
sizes:
  key_length: {measure: "resolved.shape[3]", counts: keys with those of the past, usual: 5, most: 1100}
  queries: {measure: "resolved.shape[2]", counts: queries, most: 140}
  head_size: {measure: resolved.head_size, counts: elements in a head, usual: 8, most: 128}
  batch: {measure: "resolved.shape[0]", counts: items in the batch, usual: 2, most: 3}
