op: RotaryEmbedding
use: [options]
axes:
  packed: {values: [false, true], form: true}
  interleaved: [0, 1]
  turned: {values: {whole: 0, part: 4, stated: 8}, form: true}
  positioned: {values: [true, false], form: true}
  # Batch, heads and length.
  size: {values: {plain: [2, 2, 3], single: [1, 3, 1]}, form: true}
let:
  cache: "([7] if positioned else size[::2]) + [(turned or 8) // 2]"
inputs:
  X: {shape: "[size[0], size[2], size[1] * 8] if packed else [*size, 8]"}
  cos_cache: {shape: cache, data: unit}
  sin_cache: {shape: cache, data: unit}
  position_ids:
    shape: "size[::2]"
    value: "[(3 * i + 2) % 7 for i in range(size[0] * size[2])]"
    constant: false
    when: positioned
attributes:
  interleaved: interleaved
  num_heads: "size[1] if packed else None"
  rotary_embedding_dim: turned
traits:
  has_positions: "position_ids is not None"
  partial: "2 * cos_cache.shape[-1] < X.shape[-1] // (num_heads or 1)"
  batched: "X.shape[0] > 1"
glossary:
  has_positions: position_ids is given
  partial: a part of each head is not rotated
  batched: the batch has several items
invalid:
  cache_matches_input: {set: {cache: [7, 3]}}
