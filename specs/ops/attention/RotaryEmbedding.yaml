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
  short_cache: "has_positions and positions < tokens"
glossary:
  has_positions: position_ids is given
  partial: a part of each head is not rotated
  batched: the batch has several items
  short_cache: the cache has fewer positions than there are tokens
invalid:
  cache_matches_input:
    set: {cache: [7, 3]}
    says: 2D tensor with shape `(max_position_id_plus_1, head_size / 2)` for full rotation or `(max_position_id_plus_1, rotary_embedding_dim / 2)` for partial rotation when `position_ids` are provided.
sizes:
  head_size: {measure: "X.shape[-1] // (num_heads if rank == 3 else 1)", counts: elements in a head, usual: 8, least: 2, most: 256, multiple: 2}
  tokens: {measure: "X.shape[-2]", counts: tokens, most: 600}
  heads: {measure: "num_heads if rank == 3 else X.shape[1]", counts: heads, usual: 2, most: 32}
  positions: {measure: "cos_cache.shape[0] if has_positions else None", counts: positions in the cache, usual: 7, most: 4100}
sweeps:
  tokens:
    sizes: {head_size: {also: [80, 128]}, tokens: {}, heads: {}, positions: {also: [65543]}}
    cross: {dtype: [float32, float16], interleaved: all, packed: all, positioned: all}
    choices: {batch: [1, 3], share: {whole: 0, half: 2, quarter: 4}, constants: [true, false]}
    require: ["positioned or positions <= 256"]
    let:
      size: "[batch, heads, tokens]"
      turned: "share and max(2, head_size // share // 2 * 2)"
      cache: "([max(positions, tokens)] if positioned else [batch, tokens]) + [(turned or head_size) // 2]"
    inputs:
      X: {shape: "[batch, tokens, heads * head_size] if packed else [*size, head_size]"}
      cos_cache: {constant: constants}
      sin_cache: {constant: constants}
      position_ids: {value: null}
    patterns: {position_ids: "pattern('indices', cache[0])"}
    cost: "2 * prod(size) * head_size + 2 * prod(cache)"
    cases: 16
    open_cases: 5
    layers:
      llama_prefill: {heads: 8, tokens: 37, head_size: 128, positions: 2048}
      llama_step: {heads: 32, tokens: 1, head_size: 128, positions: 2048, packed: true}
      gpt_j_prefill: {heads: 4, tokens: 37, head_size: 256, share: quarter, interleaved: 1, positions: 2048}
      # Several short texts in one row repeat their positions.
      joined_texts: {tokens: 37, cache: [16, 4]}
