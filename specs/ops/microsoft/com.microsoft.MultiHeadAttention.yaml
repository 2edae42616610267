op: com.microsoft.MultiHeadAttention
declare:
  sources:
    - "https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MultiHeadAttention"
    - "https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/bert/multihead_attention.cc"
    - "https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/bert/attention_cpu_base.h"
  types: {T: [float32, float16, bfloat16], QK: [float32, float16, bfloat16]}
  attributes:
    mask_filter_value: {type: float, default: -10000.0, meaning: "What is added to the score of a masked key."}
    num_heads: {type: int, required: true, meaning: "The number of heads."}
    scale: {type: float, meaning: "The factor of the scores. By default, 1 / sqrt(head size)."}
    unidirectional: {type: int, default: 0, meaning: "Whether a token sees only itself and those before it."}
  inputs:
    query: {type: T, meaning: "(batch, queries, hidden), or Q, K and V together as (batch, length, heads, 3, head size)."}
    key: {type: T, optional: true, meaning: "(batch, keys, hidden), K and V together as (batch, keys, heads, 2, head size), or cached keys as (batch, heads, keys, head size)."}
    value: {type: T, optional: true, meaning: "(batch, keys, width of V), or cached values as (batch, heads, keys, head size)."}
    bias: {type: T, optional: true, meaning: "The biases of Q, K and V, one after another. Those of cached keys and values are zero."}
    key_padding_mask: {type: int32, optional: true, meaning: "Zero for each masked key, as (batch, keys) or (batch, queries, keys). With one axis, the number of each item's keys."}
    attention_bias: {type: T, optional: true, meaning: "Added to the scaled scores, as (batch or 1, heads or 1, queries, keys)."}
    past_key: {type: T, optional: true, meaning: "Earlier keys, as (batch, heads, length, head size)."}
    past_value: {type: T, optional: true, meaning: "Earlier values, as (batch, heads, length, head size)."}
    past_sequence_length: {type: int32, optional: true, meaning: "How many tokens the past holds, if it shares its buffer with the present."}
    cache_indirection: {type: int32, optional: true, meaning: "For each text, beam and earlier token, the beam whose past holds that token."}
  outputs:
    output: {type: T, meaning: "The weighted values, as (batch, queries, width of V)."}
    present_key: {type: T, optional: true, meaning: "The earlier keys, followed by the new ones."}
    present_value: {type: T, optional: true, meaning: "The earlier values, followed by the new ones."}
    qk: {type: QK, optional: true, meaning: "The scaled scores, as (batch, heads, queries, keys)."}
use: [microsoft_attention_masks]
axes:
  dtype: {values: [float32, float16, bfloat16], once: [float16, bfloat16], form: true}
  layout: {values: [separate, cached, packed_kv, packed_qkv], once: [packed_kv, packed_qkv], form: true}
  mask: {values: [absent, lengths, right, left, per_query], form: true}
  cache: {values: [none, past, empty, returned, beams], rare: [beams], form: true}
  # Queries and new keys.
  lengths: {values: {self: [3, 3], cross: [3, 5], step: [1, 1]}, form: true}
  value_extra: {values: [0, 2], form: true}
  biased: {values: [false, true], form: true}
  scored: {values: [false, true], form: true}
let:
  batch: "4 if cache == 'beams' else 2"
  heads: 2
  head_size: 4
  asked: "lengths[0]"
  new: "lengths[1]"
  earlier: "2 if cache in ['past', 'beams'] else 0"
  keys: "earlier + new"
  rows: "keys + 2 if cache == 'beams' else earlier"
  value_size: "head_size + value_extra"
  has_cache: "cache in ['past', 'empty', 'beams']"
require:
  - "unidirectional == 0 or lengths[0] == lengths[1]"
  - "layout == 'separate' or cache == 'none'"
  - "layout != 'packed_qkv' or lengths[0] == lengths[1]"
  - "layout != 'packed_kv' or not biased"
  # The text gives keys and values of four axes one head size.
  - "value_extra == 0 or (layout == 'separate' and cache == 'none')"
  - "cache != 'beams' or lengths == [1, 1]"
  - "not scored or spans is None"
inputs:
  query: {shape: "[batch, asked, heads, 3, head_size] if layout == 'packed_qkv' else [batch, asked, heads * head_size]", data: unit}
  key:
    shape: >-
      [batch, new, heads, 2, head_size] if layout == 'packed_kv' else
      [batch, heads, new, head_size] if layout == 'cached' else [batch, new, heads * head_size]
    when: "layout != 'packed_qkv'"
  value:
    shape: "[batch, heads, new, value_size] if layout == 'cached' else [batch, new, heads * value_size]"
    when: "layout in ['separate', 'cached']"
  bias:
    shape: "[heads * (2 * head_size + value_size)]"
    value: >-
      [(i % 5 - 2) / 4 for i in range(heads * head_size)] + [0.0] * (2 * heads * head_size)
      if layout == 'cached' else None
    data: unit
    constant: true
    when: biased
  key_padding_mask: {shape: mask_shape, value: mask_values, constant: false, when: "mask != 'absent'"}
  past_key: {shape: "[batch, heads, rows, head_size]", when: has_cache}
  past_value: {shape: "[batch, heads, rows, head_size]", when: has_cache}
  past_sequence_length: {value: "[earlier]", constant: false, when: "cache == 'beams'"}
  cache_indirection:
    shape: "[batch // 2, 2, rows]"
    value: "[int(i % 3 == 0) for i in range(batch * rows)]"
    constant: false
    when: "cache == 'beams'"
outputs:
  present_key: {when: "cache != 'none'"}
  present_value: {when: "cache != 'none'"}
  qk: {when: scored}
traits:
  key_rank: "None if key is None else len(key.shape)"
  has_bias: "bias is not None"
  mask_rank: "None if key_padding_mask is None else len(key_padding_mask.shape)"
  has_past: "past_key is not None"
  empty_past: "has_past and past_key.size == 0"
  has_present: "present_key is not None"
  has_beams: "cache_indirection is not None"
  has_scores: "qk is not None"
  other_value_width: "value is not None and key.shape[-1] != value.shape[-1]"
glossary:
  key_rank: the number of axes of key
  has_bias: bias is given
  mask_rank: the number of axes of key_padding_mask
  has_past: past_key and past_value are given
  empty_past: the past holds no token
  has_present: the node returns present_key and present_value
  has_beams: cache_indirection is given
  has_scores: the node returns qk
  other_value_width: keys and values differ in width
ordinary: {attention_bias: [minus_infinity], past_key: [empty], past_value: [empty]}
invalid:
  shapes_match:
    inputs: {value: {shape: [2, 4, 8]}}
    says: Value with shape (batch_size, kv_sequence_length, v_hidden_size)
sweeps:
  tokens:
    sizes: {key_length: {}, queries: {}, head_size: {also: [80]}, batch: {}}
    cross: {cache: [none, past], mask: [absent, lengths, right], unidirectional: all, biased: all, spans: [absent, per_head]}
    choices: {heads: [2, 3]}
    let:
      asked: queries
      new: "queries if unidirectional or cache == 'past' else key_length"
      earlier: "max(0, key_length - new) if cache == 'past' else 0"
    along: {attention_bias: "[-1]"}
    cost: "batch * heads * (asked * keys * 3 + 2 * (asked + keys) * head_size)"
    limit: 100000
    cases: 16
    open_cases: 4
    values:
      masks: {attention_bias: [minus_inf_start, spikes, offset=-10000]}
      large_logits: {query: [offset=60]}
    layers:
      minilm: {batch: 2, heads: 12, head_size: 32, queries: 37, key_length: 37, mask: right, biased: true}
      vit: {batch: 1, heads: 2, head_size: 64, queries: 197, key_length: 197}
      whisper_cross: {batch: 1, heads: 2, head_size: 64, queries: 4, key_length: 1500, layout: cached}
      phi_step: {batch: 1, heads: 4, head_size: 80, queries: 1, key_length: 300, cache: past, unidirectional: 1, spans: full}
