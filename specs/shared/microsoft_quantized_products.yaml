# A product with an 8-bit right operand, which has a scale and a zero point, and then a bias.
axes:
  right_dtype: {values: [uint8, int8], form: true}
  # Two products of full 8-bit values overflow the 16 bits that some kernels add them in.
  spread: {values: {narrow: narrow, full: mixed}, form: true}
  right_scale: {values: [tensor, per_column, one_element], once: [one_element], form: true}
  right_offset: {values: [tensor, absent, per_column], form: true}
  biased: {values: [false, true], form: true}
  stacks:
    values:
      plain: {left: [], right: []}
      shared_right: {left: [2], right: []}
      batched: {left: [2], right: [2]}
      broadcast: {left: [2, 1], right: [1, 3]}
      vector_left: {left: null, right: []}
    once: [broadcast, vector_left]
    form: true
  # Rows, terms and columns.
  size: {values: {plain: [3, 4, 5], row: [1, 7, 3], wide: [5, 35, 18], outer: [3, 1, 2]}, once: [outer], form: true}
  constants: {values: [true, false], form: true}
let:
  left_shape: "[size[1]] if left is None else left + size[:2]"
  right_shape: "right + size[1:]"
  scale_shape: "[size[2]] if right_scale == 'per_column' else [1] if right_scale == 'one_element' else []"
  zero_shape: "[size[2]] if right_offset == 'per_column' else []"
random:
  size: {low: 1, high: 20, count: 3}
inputs:
  B: {shape: right_shape, dtype: right_dtype, data: spread, constant: constants}
  b_scale: {shape: scale_shape, dtype: float_dtype, data: "'unit'", constant: constants}
  b_zero_point: {shape: zero_shape, dtype: right_dtype, data: "'narrow'", constant: constants, when: "right_offset != 'absent'"}
  bias: {shape: "[size[2]]", dtype: float_dtype, data: "'large'", constant: constants, when: biased}
traits:
  right_dtype: "B.dtype"
  right_rank: "len(B.shape)"
  scale_per_column: "b_scale.size > 1"
  right_offset: "b_zero_point is not None"
  offset_per_column: "b_zero_point is not None and b_zero_point.size > 1"
  has_bias: "bias is not None"
  single_row: "rank == 1 or A.shape[-2] == 1"
  constant_right: "B.constant"
  full_range: "B.max - B.min > 127 or B.max > 127 or B.min < -64"
glossary:
  right_dtype: the right operand's dtype
  right_rank: the number of axes of the right operand
  scale_per_column: the right operand has a scale for each column
  right_offset: the right operand has a zero point
  offset_per_column: the right operand has a zero point for each column
  has_bias: a bias is given
  single_row: the left operand has one row
  constant_right: the right operand is an initializer
  full_range: the right operand spans more than 7 bits
invalid:
  scale_per_line:
    set: {scale_shape: [3]}
    says: If it's a 1-D tensor, its number of elements should be equal to the number of columns of input 'B'.
  bias_per_column:
    pick: {biased: true}
    inputs: {bias: {shape: [7]}}
    says: 1D input tensor, whose dimension is same as B's last dimension
pinned:
  stack_with_column_scales_and_bias: {pick: {stacks: batched, right_scale: per_column, biased: true}, depth: standard}
sizes:
  rows: {measure: "A.shape[-2]", counts: rows, most: 263}
  terms: {measure: "A.shape[-1]", counts: terms in each sum, usual: 4, most: 4100}
  columns: {measure: "B.shape[-1]", counts: columns, usual: 5, most: 1031}
sweeps:
  blocks:
    sizes: {terms: {}, columns: {}, rows: {}}
    cross: {right_dtype: all, spread: all, right_scale: [tensor, per_column], right_offset: all, biased: all, stacks: [plain, shared_right], constants: all}
    let: {size: "[rows, terms, columns]"}
    cost: "(terms + 2 * columns) * rows + terms * columns"
    limit: 150000
    cases: 24
    layers:
      minilm_projection: {rows: 37, terms: 384, columns: 384, right_dtype: int8, spread: full, biased: true}
      minilm_contract_7_bits: {rows: 16, terms: 1536, columns: 384, right_dtype: int8, right_scale: per_column, right_offset: per_column, biased: true}
      smollm_step_expand: {rows: 1, terms: 576, columns: 1536, spread: full}
      bert_expand: {rows: 128, terms: 768, columns: 3072, spread: full, biased: true, from: deep}
