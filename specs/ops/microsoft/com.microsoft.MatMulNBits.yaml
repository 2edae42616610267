op: com.microsoft.MatMulNBits
declare:
  sources:
    - "https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulNBits"
    - "https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/quantization/matmul_nbits_impl.cc"
  types:
    T1: [float32, float16, bfloat16]
    T3: [uint8, float32, float16, bfloat16]
  attributes:
    K: {type: int, required: true, meaning: "The number of terms in each sum."}
    N: {type: int, required: true, meaning: "The number of columns of the result."}
    accuracy_level: {type: int, default: 0, meaning: "The narrowest form in which A may be held: 0 as it is, 1 float32, 2 float16, 3 bfloat16, 4 int8 in blocks."}
    bits: {type: int, default: 4, meaning: "The width of a weight: 2, 4 or 8."}
    block_size: {type: int, required: true, meaning: "How many terms share a scale. A power of two, from 16."}
    weight_prepacked: {type: int, default: 0, meaning: "Unless it is 0, B has the layout of one CUDA kernel."}
  inputs:
    A: {type: T1, meaning: "The left operand, with K elements on its last axis."}
    B: {type: uint8, meaning: "The codes, as (N, blocks, bytes of a block), from the lowest bits of a byte. If it is empty, the product is zero."}
    scales: {type: T1, meaning: "One for each block of each column."}
    zero_points: {type: T3, optional: true, meaning: "One for each scale, packed like B or of A's type. By default the middle code."}
    g_idx: {type: int32, optional: true, meaning: "Deprecated. For each term, the block whose scale and zero point it takes."}
    bias: {type: T1, optional: true, meaning: "One addend for each column."}
  outputs:
    Y: {type: T1, meaning: "A times the dequantised weights, plus the bias."}
axes:
  dtype: {values: [float32, float16, bfloat16], once: [bfloat16], form: true}
  width: {values: [4, 8, 2], form: true}
  block: {values: [32, 16, 64, 128, 256], once: [256], form: true}
  level: {values: [0, 4, 1, 2, 3], form: true}
  offset: {values: [absent, packed, unpacked], form: true}
  biased: {values: [false, true], form: true}
  # An odd number of blocks leaves part of a byte of zero points unused.
  filling: {values: {two_blocks: 2, three_blocks: 3, ragged: 2.3, part_of_one: 0.6}, form: true}
  lead: {values: {matrix: [3], row: [1], stack: [2, 2], vector: [], no_rows: [0]}, once: [vector, no_rows], form: true}
  storage: {values: [plain, flat, fed, reordered, omitted, explicit], once: [reordered, omitted, explicit], form: true}
let:
  terms: "int(filling * block)"
  columns: 5
  blocks: "ceil(terms / block)"
  zeros: "blocks if offset == 'unpacked' else ceil(blocks * width / 8)"
  constants: "storage != 'fed'"
  stated: "storage == 'explicit'"
random:
  columns: {low: 1, high: 40}
inputs:
  A: {shape: "[*lead, terms]"}
  B: {shape: "[0 if storage == 'omitted' else columns, blocks, block * width // 8]", constant: constants}
  scales: {shape: "[columns * blocks] if storage == 'flat' else [columns, blocks]", data: "'unit'", constant: constants}
  zero_points:
    shape: "[columns * zeros] if storage == 'flat' else [columns, zeros]"
    dtype: "dtype if offset == 'unpacked' else 'uint8'"
    constant: constants
    when: "offset != 'absent'"
  # Each block keeps its number of terms, as when a quantiser reorders them.
  g_idx: {value: "[(37 * k + 3) % terms // block for k in range(terms)]", when: "storage == 'reordered'"}
  bias: {shape: "[columns]", constant: constants, when: biased}
attributes:
  K: terms
  N: columns
  accuracy_level: level
  bits: width
  block_size: block
  weight_prepacked: "0 if storage == 'explicit' else None"
traits:
  zero_point_form: "'absent' if zero_points is None else 'packed' if zero_points.dtype == 'uint8' else 'unpacked'"
  has_bias: "bias is not None"
  reordered: "g_idx is not None"
  ragged_block: "K % block_size > 0"
  odd_blocks: "ceil(K / block_size) % 2 == 1"
  flat_scales: "len(scales.shape) == 1"
  constant_right: "B.constant"
  single_row: "A.size == K"
  empty: "A.size == 0"
  omitted: "B.size == 0"
  states_layout: "'weight_prepacked' in written"
glossary:
  zero_point_form: whether the zero points are absent, packed in bytes, or floats
  has_bias: a bias is given
  reordered: g_idx gives each term its block
  ragged_block: the last block is short
  odd_blocks: a column has an odd number of blocks
  flat_scales: the scales are one vector
  constant_right: the weights are an initializer
  single_row: the left operand has one row
  empty: the left operand has no elements
  omitted: the weights are empty, which stands for zeros
  states_layout: the node writes out weight_prepacked
invalid:
  block_size_power_of_two:
    set: {block: 24}
    says: The block size must be a power of 2 and not smaller than 16
  scale_per_block:
    inputs: {scales: {shape: [5, 1]}}
    says: Per-block scaling factors for dequantization with shape (N, k_blocks)
pinned:
  reordered_with_zero_points: {pick: {storage: reordered, offset: packed, filling: three_blocks}, depth: standard}
  reordered_with_float_zero_points: {pick: {storage: reordered, offset: unpacked}, depth: standard}
  omitted_with_bias: {pick: {storage: omitted, biased: true}, depth: standard}
sizes:
  rows: {measure: "prod(A.shape[:-1])", counts: rows, most: 263}
  terms: {measure: K, counts: terms in each sum, usual: 64, most: 4100}
  columns: {measure: N, counts: columns, usual: 5, most: 1031}
sweeps:
  blocks:
    sizes: {terms: {}, columns: {}, rows: {}}
    cross: {dtype: [float32, float16], level: [0, 4], width: all, block: all, offset: all, biased: all, storage: [plain, fed]}
    let: {lead: "[rows]"}
    # As in a network, the weights are small and have a mean near zero.
    patterns:
      scales: "pattern('scaled', 2 ** -width)"
      zero_points: "pattern('offset', 2 ** (width - 1)) if offset == 'unpacked' else None"
    cost: "(terms + columns) * rows + terms * columns"
    limit: 150000
    cases: 36
    values:
      activations: {A: [outliers, below_zero, equal=0, equal=0.1]}
    layers:
      minilm_projection: {rows: 37, terms: 384, columns: 384, block: 32, offset: packed}
      minilm_contract: {rows: 16, terms: 1536, columns: 384, block: 128, biased: true}
      smollm_step_expand: {rows: 1, terms: 576, columns: 1536, level: 4}
      smollm_prefill_keys: {rows: 37, terms: 576, columns: 192, level: 4, dtype: float16}
      smollm_prefill_keys_8_bits: {rows: 37, terms: 576, columns: 192, level: 4, width: 8}
      llama_step_keys: {rows: 1, terms: 4096, columns: 1024, level: 4, from: deep}
      smollm_step_logits: {rows: 1, terms: 576, columns: 49152, level: 4, from: deep}
  # With int8 allowed, each width and block size has a kernel of its own, for one row and for many.
  in_int8:
    sizes: {terms: {least: 128, usual: 256, most: 1031}, columns: {most: 67}, rows: {most: 17}}
    cross: {width: all, block: all, offset: all}
    pick: {level: 4}
    let: {lead: "[rows]"}
    values:
      activations: {A: [outliers, below_zero, equal=0, equal=0.1]}
    ladder: false
    cases: 24
    rerun_cases: 1
    open_cases: 1
