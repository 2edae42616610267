op: com.microsoft.RotaryEmbedding
declare:
  sources:
    - "https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.RotaryEmbedding"
    - "https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/bert/rotary_embedding_helper.h"
  types: {T: [float32, float16, bfloat16]}
  attributes:
    interleaved: {type: int, default: 0, meaning: "Whether a pair is two neighbours, and not one element from each half."}
    is_packed_batching: {type: int, default: 0, meaning: "Whether a row of the batch may hold several texts."}
    num_heads: {type: int, default: 0, meaning: "The number of heads. With 0, a head is twice as wide as the caches."}
    rotary_embedding_dim: {type: int, default: 0, meaning: "How many elements of a head are rotated. With 0, all."}
    scale: {type: float, default: 1.0, meaning: "A factor, of which no source says what it multiplies."}
  inputs:
    input: {type: T, meaning: "(batch, length, hidden) or (batch, heads, length, head size)."}
    position_ids: {type: int64, meaning: "Each token's position as (batch, length), or only that of the first token."}
    cos_cache: {type: T, meaning: "For each position, the cosine of each pair's angle."}
    sin_cache: {type: T, meaning: "For each position, the sine of each pair's angle."}
  outputs:
    output: {type: T, meaning: "The rotated input."}
use: [options]
axes:
  dtype: {values: [float32, float16, bfloat16], once: [bfloat16], form: true}
  packed: {values: [true, false], form: true}
  interleaved: [0, 1]
  turned: {values: {whole: 0, part: 4, stated: 8}, form: true}
  placed: {values: [each, first, ragged], form: true}
  # Batch, heads and length.
  size: {values: {plain: [2, 2, 3], single: [1, 3, 1]}, form: true}
let:
  head_size: 8
  cache: "[7, (turned or head_size) // 2]"
inputs:
  input: {shape: "[size[0], size[2], size[1] * head_size] if packed else [*size, head_size]"}
  position_ids:
    shape: "[1] if placed == 'first' else size[::2]"
    value: "[cache[0] - size[2]] if placed == 'first' else [(3 * i + 2) % 7 for i in range(size[0] * size[2])]"
    constant: false
  cos_cache: {shape: cache, data: unit}
  sin_cache: {shape: cache, data: unit}
attributes:
  interleaved: interleaved
  is_packed_batching: "int(placed == 'ragged')"
  num_heads: "size[1] if turned else 0"
  rotary_embedding_dim: turned
  scale: 1.0
traits:
  first_position_only: "len(position_ids.shape) < 2"
  partial: "2 * cos_cache.shape[1] < head_size"
  batched: "input.shape[0] > 1"
  short_cache: "positions < tokens"
  states_interleaved: "'interleaved' in written"
glossary:
  states_interleaved: the node states interleaved, even at its default
  first_position_only: position_ids has only the first token's position
  partial: a part of each head is not rotated
  batched: the batch has several items
  short_cache: the caches have fewer positions than there are tokens
invalid:
  caches_match:
    inputs: {sin_cache: {shape: [7, 3]}}
    says: 2D tensor with shape (max_sequence_length, head_size / 2) or (max_sequence_length, rotary_embedding_dim / 2)
  position_per_token:
    inputs: {position_ids: {shape: [2, 2], value: [0, 1, 2, 3]}}
    says: 1D tensor with shape (1) or 2D tensor with shape (batch_size, sequence_length)
sizes:
  head_size: {measure: "resolved.shape[3]", counts: elements in a head, usual: 8, least: 2, most: 256, multiple: 2}
  tokens: {measure: "resolved.shape[2]", counts: tokens, most: 600}
  heads: {measure: "resolved.shape[1]", counts: heads, usual: 2, most: 32}
  positions: {measure: "cos_cache.shape[0]", counts: positions in the caches, usual: 7, most: 4100}
sweeps:
  tokens:
    sizes: {head_size: {also: [80, 128]}, tokens: {}, heads: {}, positions: {also: [65543]}}
    cross: {dtype: [float32, float16], interleaved: all, packed: all, placed: [each, first]}
    choices: {batch: [1, 3], share: {whole: 0, half: 2, quarter: 4}, constants: [true, false]}
    let:
      size: "[batch, heads, tokens]"
      turned: "share and max(2, head_size // share // 2 * 2)"
      cache: "[max(positions, tokens), (turned or head_size) // 2]"
    inputs:
      position_ids: {value: "[cache[0] - tokens] if placed == 'first' else None"}
      cos_cache: {constant: constants}
      sin_cache: {constant: constants}
    patterns: {position_ids: "None if placed == 'first' else pattern('indices', cache[0])"}
    cost: "2 * prod(size) * head_size + 2 * prod(cache)"
    cases: 16
    open_cases: 5
    layers:
      smollm_prompt: {heads: 9, tokens: 37, head_size: 64, positions: 2048}
      llama_step: {heads: 32, tokens: 1, head_size: 128, positions: 2048}
      gpt_j_prompt: {heads: 4, tokens: 37, head_size: 256, share: quarter, interleaved: 1, positions: 2048}
      # Several short texts in one row repeat their positions.
      joined_texts: {tokens: 37, cache: [16, 4], placed: ragged}
