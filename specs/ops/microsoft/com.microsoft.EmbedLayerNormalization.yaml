op: com.microsoft.EmbedLayerNormalization
declare:
  sources:
    - https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.EmbedLayerNormalization
    - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/bert/embed_layer_norm.cc
    - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/core/graph/contrib_ops/shape_inference_functions.cc
  types: {T: [float32, float16], T1: [int32]}
  attributes:
    epsilon: {type: float, default: 1.0e-12, meaning: "It is added to the variance, under the root."}
    mask_index_type: {type: int, meaning: "It tells shape inference whether there is a mask_index: 0 for none, 1 for a vector."}
  inputs:
    input_ids: {type: T1, meaning: "The row of word_embedding for each token, of shape (batch, tokens)."}
    segment_ids: {type: T1, optional: true, meaning: The row of segment_embedding for each token.}
    word_embedding: {type: T, meaning: A table with a row for each word.}
    position_embedding: {type: T, meaning: A table with a row for each position.}
    segment_embedding: {type: T, optional: true, meaning: A table with a row for each segment.}
    gamma: {type: T, meaning: "A vector that multiplies the sum of a token's rows, once that is normalised."}
    beta: {type: T, meaning: A vector that is added last.}
    mask: {type: T1, optional: true, meaning: "1 for a word, and 0 for padding. It changes only mask_index."}
    position_ids: {type: T1, optional: true, meaning: "The row of position_embedding for each token. All sequences may share them, and by default they count from 0."}
  outputs:
    output: {type: T}
    mask_index: {type: T1, optional: true, meaning: The number of words in each sequence.}
    embedding_sum: {type: T, optional: true, meaning: The sum that is normalised.}
axes:
  dtype: {values: [float32, float16], form: true}
  # Exporters always write epsilon.
  stated: {values: [true, false], form: true}
  size:
    values: {plain: {batch: 3, tokens: 4, hidden: 5}, step: {batch: 2, tokens: 1, hidden: 37}, single: {batch: 1, tokens: 5, hidden: 8}, empty: {batch: 0, tokens: 4, hidden: 5}}
    once: [empty]
    form: true
  epsilon: [1.0e-12, 0.5]
  segmented: [false, true]
  positions: [counted, given, shared]
  # Older exporters name a mask_index even where there is no mask, and nothing reads it.
  masking:
    values:
      padded: {masked: true, indexed: true, index_type: null}
      typed: {masked: true, indexed: true, index_type: 1}
      unread: {masked: false, indexed: true, index_type: null}
      none: {masked: false, indexed: false, index_type: 0}
      no_index: {masked: true, indexed: false, index_type: 0}
    once: [no_index]
    form: true
  summed: {values: [false, true], form: true}
  constants: {values: [true, false], form: true}
let:
  words: 11
  places: 9
  ids: "[batch, tokens]"
  each: "range(batch * tokens)"
  position_rows: "1 if positions == 'shared' else batch"
require:
  # The text and the kernel differ on whether embedding_sum holds the segments.
  - "not (summed and segmented)"
random:
  batch: {low: 1, high: 4}
  tokens: {low: 1, high: 9}
  hidden: {low: 2, high: 70}
inputs:
  input_ids: {shape: ids, value: "[(words - 1 + 7 * n) % words for n in each]", constant: false}
  segment_ids: {shape: ids, value: "[(n + 1) % 3 % 2 for n in each]", constant: false, when: segmented}
  word_embedding: {shape: "[words, hidden]", constant: constants}
  position_embedding: {shape: "[places, hidden]", data: small, constant: constants}
  segment_embedding: {shape: "[2, hidden]", constant: constants, when: segmented}
  gamma: {shape: "[hidden]", constant: constants}
  beta: {shape: "[hidden]", constant: constants}
  # The first sequence has some padding, the second none, and the third nothing else.
  mask: {shape: ids, value: "[int(n % tokens < [(2 * tokens + 1) // 3, tokens, 0][n // tokens % 3]) for n in each]", constant: false, when: masked}
  position_ids:
    shape: "[position_rows, tokens]"
    value: "[(places - 1 + 5 * n) % places for n in range(position_rows * tokens)]"
    constant: false
    when: "positions != 'counted'"
outputs:
  mask_index: {when: indexed, used: masked}
  embedding_sum: {when: summed}
attributes: {epsilon: epsilon, mask_index_type: index_type}
traits:
  epsilon_written: "'epsilon' in written"
  dtype: "word_embedding.dtype"
  empty: "input_ids.size == 0"
  has_segments: "segment_ids is not None"
  has_mask: "mask is not None"
  has_positions: "position_ids is not None"
  shared_positions: "has_positions and position_ids.shape != input_ids.shape"
  has_sum: "embedding_sum is not None"
  constant_tables: "word_embedding.constant"
glossary:
  epsilon_written: the node states its epsilon
  dtype: the type of the tables
  empty: there are no tokens
  has_segments: segment_ids is given
  has_mask: the mask is given
  has_positions: position_ids is given
  shared_positions: all sequences share one row of position_ids
  has_sum: the node returns the sum that it normalises
  constant_tables: the tables are initializers
invalid:
  tables_match:
    inputs: {position_embedding: {shape: [9, 4]}}
    says: 2D with shape (, hidden_size)
  gamma_per_element:
    inputs: {gamma: {shape: [4]}}
    says: 1D gamma tensor for layer normalization with shape (hidden_size)
sizes:
  hidden: {measure: "gamma.size", counts: elements in each row, usual: 5, least: 2, most: 1031}
  tokens: {measure: "input_ids.shape[1]", counts: tokens in each sequence, usual: 4, most: 512}
  batch: {measure: "input_ids.shape[0]", counts: sequences, most: 17}
sweeps:
  rows:
    sizes: {hidden: {}, tokens: {}, batch: {}}
    cross: {dtype: all, segmented: all, positions: all, masking: [padded, none], summed: all}
    # The table of positions keeps its size while the number of tokens is open.
    let: {places: "32 if tokens <= 32 else max(tokens, 128)"}
    inputs: &drawn
      input_ids: {value: null}
      segment_ids: {value: null}
      position_ids: {value: null}
    patterns: &in_tables
      input_ids: "pattern('indices', words)"
      segment_ids: "pattern('indices', 2)"
      position_ids: "pattern('indices', places)"
    cost: "(batch * tokens + words + places) * hidden + 20 * batch * tokens"
    limit: 50000
    cases: 12
    open_cases: 4
    rerun_cases: 3
    # A table keeps either its number of rows or its width.
    layers:
      bert_vocabulary: {batch: 1, tokens: 128, hidden: 8, words: 30522, places: 512, segmented: true}
      minilm_hidden: {batch: 2, tokens: 37, hidden: 384, words: 300, segmented: true}
      distilbert_hidden: {batch: 1, tokens: 32, hidden: 768}
      gpt2_step: {batch: 1, tokens: 1, hidden: 4, words: 50257, places: 1024, positions: given, masking: none, summed: true, epsilon: 0.00001}
  fed_tables:
    pick: {constants: false, segmented: true}
    ladder: false
    cases: 0
    open_cases: 0
    rerun_cases: 1
  # BERT's embeddings are this small, so a wrong default of epsilon shows.
  default_epsilon:
    pick: {stated: false}
    patterns: {word_embedding: "'scaled=0.02'", position_embedding: "'scaled=0.02'"}
    ladder: false
    cases: 1
    open_cases: 0
    rerun_cases: 0
  row_values:
    sizes: {hidden: {}, tokens: {usual: 9, most: 9}}
    cross: {dtype: all}
    inputs: *drawn
    patterns: *in_tables
    along: {word_embedding: "[-1]"}
    values:
      spreads: {word_embedding: [nan_middle, offset=300, outliers]}
      no_spread: {word_embedding: [constant=987.6, equal=0], position_embedding: [equal=0]}
    ladder: false
    cases: 0
    open_cases: 0
    rerun_cases: 0
