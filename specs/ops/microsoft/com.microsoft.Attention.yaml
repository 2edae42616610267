op: com.microsoft.Attention
declare:
  sources:
    - "https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Attention"
    - "https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/bert/attention_cpu_base.h"
  types: {T: [float32, float16, bfloat16]}
  attributes:
    do_rotary: {type: int, default: 0, meaning: "Whether queries and keys are rotated by their positions."}
    mask_filter_value: {type: float, default: -10000.0, meaning: "What is added to the score of a masked key."}
    num_heads: {type: int, required: true, meaning: "The number of heads."}
    past_present_share_buffer: {type: int, default: 0, meaning: "Whether past and present are one buffer of a fixed length."}
    qkv_hidden_sizes: {type: ints, meaning: "The widths of Q, K and V. By default, each has a third of the weights' columns."}
    rotary_embedding_dim: {type: int, meaning: "How many elements of a head do_rotary turns. By default, all."}
    scale: {type: float, meaning: "The factor of the scores. By default, 1 / sqrt(head size)."}
    unidirectional: {type: int, default: 0, meaning: "Whether a token sees only itself and those before it."}
  inputs:
    input: {type: T, meaning: "The tokens, as (batch, length, input width)."}
    weights: {type: T, meaning: "The projections to Q, K and V, side by side."}
    bias: {type: T, optional: true, meaning: "One value for each column of the weights."}
    mask_index: {type: int32, optional: true, meaning: "Zero for each masked key, as (batch, keys) or (batch, queries, keys). With one axis, where each item's keys end, and optionally then where they start."}
    past: {type: T, optional: true, meaning: "Earlier keys and values, as (2, batch, heads, length, head size)."}
    attention_bias: {type: T, optional: true, meaning: "Added to the scaled scores, as (batch or 1, heads or 1, queries, keys)."}
    past_sequence_length: {type: int32, optional: true, meaning: "How many tokens a shared buffer holds."}
  outputs:
    output: {type: T, meaning: "The weighted values, as (batch, length, width of V)."}
    present: {type: T, optional: true, meaning: "The past, followed by the new keys and values."}
use: [microsoft_attention_masks]
axes:
  dtype: {values: [float32, float16, bfloat16], once: [float16, bfloat16], form: true}
  mask: {values: [absent, lengths, spans, right, left, per_query], form: true}
  cache: {values: [none, past, empty, shared], once: [shared], form: true}
  queries: {values: [3, 1], form: true}
  widths: {values: [same, stated, other], form: true}
  biased: {values: [true, false], once: [false], form: true}
  fixed: {values: [true, false], form: true}
let:
  batch: 2
  heads: 2
  head_size: 4
  width: 5
  asked: queries
  earlier: "2 if cache in ['past', 'shared'] else 0"
  keys: "earlier + asked"
  hidden: "[heads * head_size] * 2 + [heads * (head_size + 2 * (widths == 'other'))]"
require: ["widths != 'other' or cache == 'none'"]
inputs:
  input: {shape: "[batch, asked, width]", data: unit}
  weights: {shape: "[width, sum(hidden)]", data: unit, constant: fixed}
  bias: {shape: "[sum(hidden)]", data: unit, constant: fixed, when: biased}
  mask_index: {shape: mask_shape, value: mask_values, constant: false, when: "mask != 'absent'"}
  past: {shape: "[2, batch, heads, keys + 2 if cache == 'shared' else earlier, head_size]", when: "cache != 'none'"}
  past_sequence_length: {value: "[earlier]", constant: false, when: "cache == 'shared'"}
outputs:
  present: {when: "cache != 'none'"}
attributes:
  do_rotary: 0
  past_present_share_buffer: "int(cache == 'shared')"
  qkv_hidden_sizes: "None if widths == 'same' else hidden"
traits:
  has_bias: "bias is not None"
  constant_weights: weights.constant
  mask_rank: "None if mask_index is None else len(mask_index.shape)"
  has_starts: "mask_rank == 1 and mask_index.size > input.shape[0]"
  has_past: "past is not None"
  empty_past: "has_past and past.size == 0"
  other_value_width: "qkv_hidden_sizes is not None and qkv_hidden_sizes[2] != qkv_hidden_sizes[0]"
glossary:
  has_bias: bias is given
  constant_weights: the weights are an initializer
  mask_rank: the number of axes of mask_index
  has_starts: mask_index also says where each item's keys start
  has_past: past is given
  empty_past: past holds no token
  other_value_width: keys and values differ in width
ordinary: {attention_bias: [minus_infinity], past: [empty]}
invalid:
  heads_divide_hidden:
    attributes: {num_heads: 3}
    says: Q, K and V hidden sizes must be positive multiples of num_heads.
  hidden_sizes_match_weights:
    attributes: {qkv_hidden_sizes: [8, 8, 4]}
    says: Their sum must match the weights' second dimension.
sizes:
  width: {measure: "input.shape[2]", counts: elements in a token, usual: 5, most: 800}
sweeps:
  tokens:
    sizes: {queries: {}, head_size: {}, width: {}, key_length: {}, batch: {}}
    cross:
      cache: [none, past]
      mask: [absent, lengths, right]
      unidirectional: all
      fixed: all
      spans: [absent, per_head]
      widths: [same, stated]
    choices: {heads: [2, 3]}
    # ONNX Runtime refuses a past beside attention_bias, which the small cases show.
    require: ["cache == 'none' or spans is None", "cache == 'past' or key_length < 64"]
    let:
      earlier: "max(0, key_length - asked) if cache == 'past' else 0"
    # Scores of the size that trained weights give, so that several keys count.
    patterns: {weights: "pattern('scaled', round(300 / width ** 0.5) / 100)"}
    cost: "batch * heads * (asked * keys * 3 + 3 * (asked + keys) * head_size) + width * sum(hidden) / 2"
    along: {attention_bias: "[-1]"}
    cases: 12
    open_cases: 4
    values:
      masks: {attention_bias: [minus_inf_start, spikes]}
    layers:
      minilm: {batch: 2, heads: 12, head_size: 32, width: 384, queries: 19, mask: lengths}
      bert: {batch: 1, heads: 2, head_size: 64, width: 768, queries: 128, mask: right}
      gpt2_prompt: {batch: 1, heads: 2, head_size: 64, width: 768, queries: 37, mask: right, unidirectional: 1, cache: empty}
      gpt2_step: {batch: 2, heads: 2, head_size: 64, width: 768, queries: 1, key_length: 300, mask: left, unidirectional: 1, cache: past}
