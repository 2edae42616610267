op: Attention
use: [options]
axes:
  dtype: {values: onnx, once: [float64, bfloat16], form: true}
  packed: {values: [false, true], form: true}
  heads: {values: {same: [2, 2], grouped: [4, 2], shared: [3, 1]}, form: true}
  # Queries and keys.
  lengths: {values: {cross: [3, 5], self: [4, 4], decode: [1, 4], more_queries: [4, 2]}, form: true}
  # Of the keys and of the values.
  widths: {values: {same: [4, 4], other: [2, 3]}, form: true}
  cache: {values: [none, past, lengths], form: true}
  mask: {values: [absent, float, boolean, per_head, blind_row, short], form: true}
  is_causal: [0, 1]
  scale: {default: null, given: 0.3}
  softcap: [0.0, 1.5]
  window: {values: {none: [-1, -1], left: [1, -1], both: [0, 1]}, form: true}
  stage: {values: {none: null, raw: 0, capped: 1, masked: 2, softmax: 3}, form: true}
  precision: {values: {default: null, single: float32, double: float64}, once: [single, double], form: true}
let:
  earlier: "2 if cache == 'past' else 0"
  keys: "lengths[1] + earlier - (mask == 'short')"
  mask_shape: "([2, heads[0]] if mask == 'per_head' else []) + [lengths[0], keys]"
require:
  - "mask != 'short' or (opset >= 24 and cache != 'lengths' and lengths[1] > 2)"
  - "is_causal == 0 or window[1] < 0"
inputs:
  Q: {shape: "[2, lengths[0], heads[0] * widths[0]] if packed else [2, heads[0], lengths[0], widths[0]]", data: unit}
  K: {shape: "[2, lengths[1], heads[1] * widths[0]] if packed else [2, heads[1], lengths[1], widths[0]]"}
  V: {shape: "[2, lengths[1], heads[1] * widths[1]] if packed else [2, heads[1], lengths[1], widths[1]]"}
  attn_mask:
    shape: mask_shape
    value: >-
      [(i % keys == 0 or i % 3 > 0) and (mask == 'boolean' or i >= keys) for i in range(prod(mask_shape))]
      if mask in ['boolean', 'blind_row'] else None
    dtype: "'bool' if mask in ['boolean', 'blind_row'] else dtype"
    constant: false
    when: "mask != 'absent'"
  past_key: {shape: "[2, heads[1], earlier, widths[0]]", when: "cache == 'past'"}
  past_value: {shape: "[2, heads[1], earlier, widths[1]]", when: "cache == 'past'"}
  nonpad_kv_seqlen: {value: "[lengths[1], (lengths[1] + 1) // 2]", constant: false, when: "cache == 'lengths'"}
outputs:
  present_key: {when: "cache == 'past'"}
  present_value: {when: "cache == 'past'"}
  qk_matmul_output: {when: "stage is not None"}
attributes:
  is_causal: is_causal
  kv_num_heads: "heads[1] if packed else None"
  q_num_heads: "heads[0] if packed else None"
  left_window_size: "window[0]"
  right_window_size: "window[1]"
  qk_matmul_output_mode: stage
  scale: scale
  softcap: softcap
  softmax_precision: precision
traits:
  grouped: "resolved.kv_heads < resolved.shape[1]"
  several_groups: "grouped and resolved.kv_heads > 1"
  square: "resolved.shape[2] == resolved.shape[3]"
  single_query: "resolved.shape[2] == 1"
  has_mask: "attn_mask is not None"
  boolean_mask: "has_mask and attn_mask.dtype == 'bool'"
  short_mask: "has_mask and attn_mask.shape[-1] < resolved.shape[3]"
  mask_rank: "len(attn_mask.shape) if has_mask else None"
  blind_row: "resolved.blind_row"
  has_past: "past_key is not None"
  has_lengths: "nonpad_kv_seqlen is not None"
  has_scores: "qk_matmul_output is not None"
  other_value_width: "K.shape[-1] != V.shape[-1]"
glossary:
  grouped: several query heads share a key head
  several_groups: query heads share key heads, of which there are several
  square: there are as many queries as keys
  single_query: there is one query
  has_mask: a mask is given
  boolean_mask: the mask is boolean
  short_mask: the mask is shorter than the keys
  mask_rank: the number of axes of the mask
  blind_row: a query may see no key
  has_past: past_key and past_value are given
  has_lengths: nonpad_kv_seqlen is given
  has_scores: the node returns qk_matmul_output
  other_value_width: keys and values differ in width
invalid:
  kv_heads_divide_q_heads: {set: {heads: [3, 2]}}
  past_comes_in_pairs: {pick: {cache: past}, inputs: {past_value: {when: false}}}
