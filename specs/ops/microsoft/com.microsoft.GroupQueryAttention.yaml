op: com.microsoft.GroupQueryAttention
declare:
  sources:
    - "https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GroupQueryAttention"
    - "https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/bert/group_query_attention.cc"
    - "https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/bert/group_query_attention_helper.h"
    - "https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/bert/gqa_attention_base.h"
    - "https://github.com/microsoft/onnxruntime/pull/25927"
  types:
    T: [float32, float16, bfloat16]
    T_CACHE: [float32, float16, bfloat16, uint8, int8, float8_e4m3fn]
  attributes:
    causal: {type: int, default: 1, meaning: "Whether a token sees only itself and those before it."}
    do_rotary: {type: int, default: 0, meaning: "Whether the queries and the new keys are rotated by their positions."}
    k_norm_epsilon: {type: float, meaning: "Replaces qk_norm_epsilon for the keys."}
    k_quant_type: {type: string, default: NONE, meaning: "NONE, or whether the cached keys have a scale PER_TENSOR or PER_CHANNEL."}
    kv_cache_bit_width: {type: int, meaning: "The bits of an element in a quantized cache: 8 or 4."}
    kv_num_heads: {type: int, required: true, meaning: "The number of heads of the keys and the values."}
    local_window_size: {type: int, default: -1, meaning: "How many keys a query sees, with its own. With -1, all."}
    num_heads: {type: int, required: true, meaning: "The number of heads of the queries."}
    q_norm_epsilon: {type: float, meaning: "Replaces qk_norm_epsilon for the queries."}
    qk_norm_epsilon: {type: float, default: 1.0e-6, meaning: "Added to the mean square in the norms of queries and keys."}
    qk_output: {type: int, default: 0, meaning: "With 1, output_qk has the input of the softmax, and with 2 its result."}
    rotary_interleaved: {type: int, default: 0, meaning: "Whether a rotated pair is two neighbours, and not one element from each half."}
    scale: {type: float, meaning: "The factor of the scores. By default, 1 / sqrt(head size)."}
    sliding_window_cache: {type: int, default: 0, meaning: "Whether the cache keeps its length, and drops tokens that have left the window."}
    smooth_softmax: {type: int, default: -1, meaning: "With 1, the denominator of the softmax has a further term of 1."}
    softcap: {type: float, default: 0.0, meaning: "If positive, a score x becomes softcap * tanh(x / softcap)."}
    v_quant_type: {type: string, default: NONE, meaning: "NONE, or whether the cached values have a scale PER_TENSOR or PER_CHANNEL."}
  inputs:
    query: {type: T, meaning: "(batch, queries, hidden). Without key and value, it holds Q, K and V side by side."}
    key: {type: T, optional: true, meaning: "The new keys, as (batch, length, key heads * head size)."}
    value: {type: T, optional: true, meaning: "The new values, in the shape of key."}
    past_key: {type: T_CACHE, optional: true, meaning: "Earlier keys, as (batch, key heads, rows, head size). The last rows may be unused."}
    past_value: {type: T_CACHE, optional: true, meaning: "Earlier values, in the shape of past_key."}
    seqlens_k: {type: int32, meaning: "For each item, the number of its earlier and new tokens, less one."}
    total_sequence_length: {type: int32, meaning: "The most tokens that an item has. It equals the number of queries in a first prompt."}
    cos_cache: {type: T, optional: true, meaning: "For each position, the cosine of each pair's angle."}
    sin_cache: {type: T, optional: true, meaning: "For each position, the sine of each pair's angle."}
    position_ids: {type: int64, optional: true, meaning: "The position by which each new token is rotated. A first prompt counts on from the first element."}
    attention_bias: {type: T, optional: true, meaning: "Added to the scaled and capped scores, as (batch or 1, heads or 1, queries, total_sequence_length)."}
    head_sink: {type: T, optional: true, meaning: "For each head, a further logit in the denominator of the softmax."}
    k_scale: {type: float32, optional: true, meaning: "The scales of quantized keys."}
    v_scale: {type: float32, optional: true, meaning: "The scales of quantized values."}
    q_norm_weight: {type: T, optional: true, meaning: "The gain of an RMS norm over each head of the queries, before they are rotated."}
    k_norm_weight: {type: T, optional: true, meaning: "The same for the new keys."}
    query_seqlens: {type: int32, optional: true, meaning: "For each item, how many of the new tokens are no padding."}
  outputs:
    output: {type: T, meaning: "The weighted values, as (batch, queries, hidden). The rows of padding are unspecified."}
    present_key: {type: T_CACHE, optional: true, meaning: "Each item's earlier keys, followed by its new ones. The rows behind them are unspecified."}
    present_value: {type: T_CACHE, optional: true, meaning: "The same for the values."}
    output_qk: {type: T, optional: true, meaning: "The scores that qk_output chooses."}
use: [microsoft_attention]
axes:
  dtype: {values: [float32, float16, bfloat16], once: [bfloat16], form: true}
  # A first prompt, one with padding, one new token, a later chunk, and later chunks with padding.
  phase: {values: [prompt, padded, step, chunk, chunks], form: true}
  # The past has just the earlier tokens, has spare rows, slides, or was filled by another layer.
  cache: {values: [growing, buffer, sliding, none, borrowed, unreturned], once: [unreturned], form: true}
  packed: {values: [false, true], form: true}
  # Key heads, and query heads for each.
  groups: {values: {grouped: [2, 2], same: [2, 1], shared: [1, 3]}, form: true}
  head_size: {values: [16, 4], once: [4], form: true}
  rotary: {values: [none, halves, interleaved, partial, positioned], form: true}
  reach: {causal: {causal: 1, window: -1}, window: {causal: 1, window: 2}, all: {causal: 0, window: -1}}
  softcap: [0.0, 1.5]
  sink: [none, smooth, per_head]
  stage: {values: {none: 0, logits: 1, weights: 2}, form: true}
  norms: {values: [none, default, common, own], once: [default, common, own], form: true}
let:
  batch: 2
  queries: 3
  key_length: 7
  kv_heads: "groups[0]"
  heads: "kv_heads * groups[1]"
  items: "1 if phase == 'chunk' else batch"
  is_first: "phase in ['prompt', 'padded']"
  asked: "1 if phase == 'step' else queries"
  keys: "asked if is_first else max(key_length, asked + 1)"
  valid: "[asked - (i + 1) % 3 * asked // 3 if phase in ['padded', 'chunks'] else asked for i in range(items)]"
  totals: "[n + (keys - asked) - i % 3 * (keys - asked) // 3 for i, n in zip(range(items), valid)]"
  rows: >-
    window + 1 if cache == 'sliding' else keys + 3 if cache == 'buffer' else
    keys if cache == 'borrowed' else keys - asked
  has_cache: "cache not in ['none', 'unreturned']"
  wide: "2 * head_size if rotary == 'partial' else head_size"
  new_shape: "[items, 0 if cache == 'borrowed' else asked, kv_heads * wide]"
  angle_shape: "[keys + 3, head_size // 2]"
require:
  - "has_cache or is_first"
  - "cache != 'sliding' or (window > 0 and stage == 0)"
  - "cache != 'borrowed' or (not packed and phase != 'chunks')"
  - "phase != 'chunks' or causal == 1"
inputs:
  query: {shape: "[items, asked, (heads + 2 * kv_heads * packed) * wide]", data: unit}
  key: {shape: new_shape, when: "not packed"}
  value: {shape: new_shape, when: "not packed"}
  past_key: {shape: "[items, kv_heads, rows, wide]", dtype: dtype, when: has_cache}
  past_value: {shape: "[items, kv_heads, rows, wide]", dtype: dtype, when: has_cache}
  seqlens_k: {value: "[n - 1 for n in totals]", constant: false}
  total_sequence_length: {shape: [], value: "[keys]", constant: false}
  cos_cache: {shape: angle_shape, data: unit, constant: true, when: "rotary != 'none'"}
  sin_cache: {shape: angle_shape, data: unit, constant: true, when: "rotary != 'none'"}
  position_ids:
    shape: "[items, asked]"
    value: "[i % asked + 2 if is_first else (3 * i + 2) % keys for i in range(items * asked)]"
    constant: false
    when: "rotary == 'positioned'"
  attention_bias: {shape: "[items if spans[0] else 1, heads if spans[1] else 1, asked, keys]", when: "spans is not None"}
  head_sink: {shape: "[heads]", constant: true, when: "sink == 'per_head'"}
  q_norm_weight: {shape: "[wide]", data: unit, constant: true, when: "norms != 'none'"}
  k_norm_weight: {shape: "[wide]", constant: true, when: "norms != 'none'"}
  query_seqlens: {value: valid, constant: false, when: "phase == 'chunks'"}
outputs:
  present_key: {when: "cache != 'unreturned'"}
  present_value: {when: "cache != 'unreturned'"}
  output_qk: {when: "stage > 0"}
attributes:
  causal: causal
  do_rotary: "int(rotary != 'none')"
  k_norm_epsilon: "2.0 if norms == 'own' else None"
  k_quant_type: "'NONE'"
  kv_num_heads: kv_heads
  local_window_size: window
  q_norm_epsilon: "0.25 if norms == 'own' else None"
  qk_norm_epsilon: "0.5 if norms in ['common', 'own'] else None"
  qk_output: stage
  rotary_interleaved: "int(rotary == 'interleaved')"
  sliding_window_cache: "int(cache == 'sliding')"
  smooth_softmax: "1 if sink == 'smooth' else -1"
  softcap: softcap
  v_quant_type: "'NONE'"
traits:
  grouped: "kv_num_heads < num_heads"
  packed_qkv: "key is None"
  has_past: "past_key is not None"
  has_present: "present_key is not None"
  earlier_tokens: "resolved.cached > 0"
  spare_rows: "has_past and not sliding_window_cache and past_key.shape[2] > resolved.cached"
  no_new_keys: "key is not None and key.shape[1] == 0"
  evicts: resolved.evicts
  ragged: resolved.ragged
  padded_queries: resolved.padded
  has_query_seqlens: "query_seqlens is not None"
  has_positions: "position_ids is not None"
  partial_rotary: "cos_cache is not None and 2 * cos_cache.shape[1] < head_size"
  has_sink: "head_sink is not None"
  has_norms: "q_norm_weight is not None"
  head_size_multiple_of_8: "head_size % 8 == 0"
glossary:
  grouped: several query heads share a key head
  packed_qkv: query also holds the keys and the values
  has_past: past_key and past_value are given
  has_present: the node returns present_key and present_value
  earlier_tokens: the past holds tokens
  spare_rows: the past has more rows than tokens
  no_new_keys: key and value are empty, as the past holds all tokens
  evicts: the sliding cache has dropped tokens
  ragged: an item has fewer tokens than total_sequence_length
  padded_queries: some queries are padding
  has_query_seqlens: query_seqlens is given
  has_positions: position_ids is given
  partial_rotary: a part of each head is not rotated
  has_sink: head_sink is given
  has_norms: q_norm_weight and k_norm_weight are given
  head_size_multiple_of_8: the size of a head is a multiple of 8
ordinary: {attention_bias: [minus_infinity], past_key: [empty], past_value: [empty]}
invalid:
  window_is_causal:
    attributes: {causal: 0, local_window_size: 2}
    says: Must be -1 when causal is 0.
  cache_holds_window:
    pick: {cache: sliding, reach: window}
    set: {rows: 1}
    says: Requires local_window_size > 0 and a cache capacity of at least local_window_size
sizes:
  head_size: {measure: resolved.head_size, counts: elements in a head, usual: 16, least: 16, most: 256, multiple: 16}
sweeps:
  tokens:
    sizes: {key_length: {}, queries: {}, head_size: {}, batch: {}}
    cross:
      dtype: [float32, float16]
      phase: all
      cache: [growing, buffer, sliding]
      packed: all
      rotary: [none, halves, interleaved]
      reach: [causal, window]
      spans: [absent, per_item]
      sink: [none, per_head]
    choices: {groups: {grouped: [2, 2], shared: [1, 3]}, span: [9, 70]}
    let: {window: "span if reach == 'window' else -1"}
    along: {attention_bias: "[-1]"}
    cost: "items * heads * (asked * keys * 3 + 2 * (asked + keys) * wide)"
    limit: 100000
    cases: 16
    open_cases: 6
    values:
      masks: {attention_bias: [minus_inf_start, spikes]}
      large_logits: {query: [offset=60]}
    layers:
      smollm_prompt: {batch: 1, groups: [3, 3], head_size: 64, queries: 37}
      smollm_step: {batch: 2, groups: [3, 3], head_size: 64, key_length: 150, phase: step, rotary: halves}
      llama_long_prompt: {batch: 1, groups: [1, 2], head_size: 128, queries: 270, packed: true, rotary: halves}
      llama_second_chunk: {groups: [1, 4], head_size: 64, queries: 20, key_length: 300, phase: chunk, cache: buffer, packed: true, rotary: halves}
      phi3_step: {batch: 1, groups: [2, 1], head_size: 96, key_length: 517, phase: step, cache: buffer, packed: true, rotary: halves, dtype: float16}
      gemma2_step: {batch: 1, groups: [1, 2], head_size: 256, key_length: 200, phase: step, reach: window, span: 128, softcap: 1.5}
      gpt_oss_chunk: {groups: [1, 4], head_size: 64, queries: 40, key_length: 200, phase: chunk, reach: window, span: 128, sink: per_head}
