op: Attention
use: [options, attention_layers]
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
  shared_mask_rows: "has_mask and not single_query and attn_mask.shape[-2:-1] in [[], [1]]"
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
  shared_mask_rows: the mask has one row for several queries
ordinary: {attn_mask: [minus_infinity], qk_matmul_output: [minus_infinity], past_key: [empty], past_value: [empty]}
invalid:
  kv_heads_divide_q_heads:
    set: {heads: [3, 2]}
    says: "`q_num_heads > kv_num_heads`, `q_num_heads % kv_num_heads == 0`."
  past_comes_in_pairs:
    pick: {cache: past}
    inputs: {past_value: {when: false}}
    says: Both past and present state key/values are optional. They shall be used together, and not allowed to use only one of them.
sizes:
  key_length: {measure: "resolved.shape[3]", counts: keys with those of the cache, usual: 5, most: 1100}
  queries: {measure: "resolved.shape[2]", counts: queries, most: 300}
  head_size: {measure: "Q.shape[-1] // (q_num_heads if rank == 3 else 1)", counts: elements in a head, usual: 4, most: 256}
  kv_heads: {measure: resolved.kv_heads, counts: key heads, usual: 2, most: 32}
  batch: {measure: "Q.shape[0]", counts: items in the batch, usual: 2, most: 5}
sweeps:
  prefill: &tokens
    sizes: {key_length: {}, queries: {}, head_size: {also: [80, 128]}, kv_heads: {}, batch: {}}
    cross: {dtype: [float32, float16], cache: all, mask: [absent, float, boolean], is_causal: all, packed: all}
    pick: {opset: 24}
    choices:
      group: [1, 2, 3]
      square: [false, true]
      # For each axis of the mask before the keys, whether it has its full size.
      spans: {matrix: [1], per_item: [1, 0, 1], per_head: [0, 1, 1], full: [1, 1, 1]}
    require: ["not square or key_length <= 300"]
    let: &shapes
      asked: "max(queries, key_length) if square else queries"
      keys: "asked if square else key_length"
      earlier: "max(0, keys - asked) if cache == 'past' else 0"
      heads: "[kv_heads * group, kv_heads]"
      lengths: "[asked, keys - earlier]"
      widths: "[head_size, head_size]"
      mask_shape: "[n if spanned else 1 for n, spanned in zip([batch, heads[0], asked][-len(spans):], spans)] + [keys]"
    inputs:
      Q: {shape: "[batch, asked, heads[0] * head_size] if packed else [batch, heads[0], asked, head_size]"}
      K: {shape: "[batch, lengths[1], kv_heads * head_size] if packed else [batch, kv_heads, lengths[1], head_size]"}
      V: {shape: "[batch, lengths[1], kv_heads * widths[1]] if packed else [batch, kv_heads, lengths[1], widths[1]]"}
      attn_mask: {value: null}
      past_key: {shape: "[batch, kv_heads, earlier, head_size]"}
      past_value: {shape: "[batch, kv_heads, earlier, widths[1]]"}
      nonpad_kv_seqlen: {value: "[keys - (i + packed + square) % 3 * keys // 3 for i in range(batch)]"}
    along: {attn_mask: "[-1]"}
    cost: "batch * heads[0] * (asked * keys * (3 + head_size / 32) + 2 * (asked + keys) * head_size)"
    limit: 150000
    cases: 48
    open_cases: 8
    values:
      masks: {attn_mask: [minus_inf_last, minus_inf_first, minus_inf_rows, minus_inf_start, spikes, offset=-10000]}
      large_logits: {Q: [offset=60, saturating]}
      low_logits: {Q: [offset=60], K: [below_zero]}
    layers:
      # The text scales Q and K before their product, which float16 would not hold otherwise.
      half_large_products: {dtype: float16, head_size: 64, patterns: {Q: offset=40, K: offset=40}}
  # One new token, against a long cache.
  step:
    <<: *tokens
    sizes: {key_length: {most: 4100}, head_size: {most: 128}, kv_heads: {most: 8}, batch: {}}
    choices: {group: [1, 4, 7], spans: {matrix: [1], per_item: [1, 0, 1]}}
    require: []
    let: {<<: *shapes, queries: 1, square: false}
    ladder: false
    cases: 24
    open_cases: 6
    values:
      masks: {attn_mask: [minus_inf_start, spikes]}
    layers: {}
  # The other options, on more keys than one block of a fused kernel holds.
  options:
    <<: *tokens
    sizes: {key_length: {least: 33, usual: 37, most: 600}, queries: {most: 70}, head_size: {usual: 8, most: 64}}
    cross: {opset: [23, 24, 25], cache: all, mask: [absent, float], is_causal: all, softcap: all, scale: all, stage: all}
    choices:
      window: {none: [-1, -1], near: [8, -1], far: [130, -1], both: [17, 17]}
      value_size: [3, 40]
      spans: {matrix: [1], three_axes: [1, 1], shared: [0, 0, 1]}
    require: ["is_causal == 0 or window[1] < 0"]
    let: {<<: *shapes, widths: "[head_size, value_size]", batch: 1, kv_heads: 2, group: 2, square: false}
    ladder: false
    limit: 60000
    cases: 16
    open_cases: 0
    rerun_cases: 0
    values: {}
    layers: {}
  # Every query sees every key, so NaN must arrive. A fused kernel can take its row for a masked one.
  not_a_number:
    <<: *tokens
    sizes: {key_length: {usual: 3, most: 600}}
    cross: {dtype: [float32, float16]}
    choices: {}
    require: []
    let: {<<: *shapes, batch: 1, kv_heads: 2, group: 1, queries: 3, head_size: 8, square: false, spans: [1]}
    along: {Q: "[-1]", K: "[-3, -2, -1]", V: "[-3, -2, -1]"}
    ladder: false
    cases: 0
    open_cases: 0
    rerun_cases: 0
    value_cases: 2
    values:
      queries: {Q: [nan_first]}
      keys: {K: [nan_first, nan_last]}
      values: {V: [nan_last]}
    layers: {}
