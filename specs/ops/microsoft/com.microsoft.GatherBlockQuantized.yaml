op: com.microsoft.GatherBlockQuantized
declare:
  sources:
    - "https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.GatherBlockQuantized"
    - "https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/quantization/gather_block_quantized.cc"
  opset: 21
  types:
    T1: [uint8, int4, uint4, float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz, float4_e2m1fn]
    T2: [float32, float16, bfloat16]
    Tind: [int64, int32]
  attributes:
    bits: {type: int, default: 4, meaning: "The width of a code in uint8 data: 2, 4 or 8."}
    block_size: {type: int, default: 128, meaning: "How many elements share a scale. A power of two from 16, or for float data 0, which means all."}
    gather_axis: {type: int, default: 0, meaning: "The axis that the indices select from."}
    quantize_axis: {type: int, default: 1, meaning: "The axis along which the blocks lie."}
  inputs:
    data: {type: T1, meaning: "A constant table of codes. In uint8, they are packed along the last axis, from the lowest bits."}
    indices: {type: Tind, meaning: "A negative one counts from the end, and one out of range gives zeros."}
    scales: {type: T2, meaning: "One for each block. With float data, the other axes may broadcast."}
    zero_points: {type: T1, optional: true, meaning: "One for each scale, stored like the data. By default 0, and the middle code for uint8."}
  outputs:
    output: {type: T2, meaning: "The selected elements, dequantised."}
axes:
  opset: {values: [21, 23], usual: 21, once: [23], form: true}
  dtype:
    values: [uint8, int4, uint4, float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz, float4_e2m1fn]
    usual: uint8
    once: [float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz, float4_e2m1fn]
    form: true
  width: {values: [4, 8, 2], when: "dtype == 'uint8'", form: true}
  scale_dtype: {values: [float32, float16, bfloat16], once: [bfloat16], form: true}
  index_dtype: {values: [int64, int32], form: true}
  block: {values: [32, 16, 128, 0], form: true}
  # The rank, the axis of the indices, and that of the blocks.
  frame:
    values: {table: [2, 0, 1], negative: [2, -2, -1], stack: [3, 0, 2], columns: [2, 1, 0], same_axis: [2, 0, 0], middle: [3, 2, 1]}
    form: true
  filling: {values: {two_blocks: 2, three_blocks: 3, ragged: 1.25}, form: true}
  shifted: {values: [false, true], when: "'int' in dtype", form: true}
  shared: {values: [false, true], when: "'float' in dtype", form: true}
  picks: {values: {vector: [4], matrix: [2, 3], scalar: [], none: [0]}, once: [none], form: true}
  reach: {values: [forward, backward, outside], form: true}
  stated: {values: [false, true], form: true}
let:
  picked: "frame[1] % frame[0]"
  blocked: "frame[2] % frame[0]"
  per_byte: "8 // width if dtype == 'uint8' else 1"
  entries: 5
  length: "int(filling * (block or 20))"
  dims: "[length if a == blocked else entries if a == picked else 2 for a in range(frame[0])]"
  grid: "[ceil(length / (block or length)) if a == blocked else 1 if shared else dims[a] for a in range(frame[0])]"
  count: "dims[picked]"
  chosen: >-
    [count + i if reach == 'outside' and i % 4 == 1 else -count - 1 if reach == 'outside' and i % 4 == 2
    else (count - 1 + 17 * i) % count - (count if reach == 'backward' and i % 2 == 0 else 0) for i in range(prod(picks))]
require:
  - "opset == 23 or dtype != 'float4_e2m1fn'"
  - "block > 0 or 'float' in dtype"
  - "dtype != 'uint8' or frame[1] % frame[0] == 0"
  - "dtype != 'uint8' or width == 8 or frame[2] != 0"
inputs:
  data: {shape: "[*dims[:-1], dims[-1] // per_byte]", constant: true}
  indices: {shape: picks, value: chosen, dtype: index_dtype, constant: false}
  scales: {shape: grid, dtype: scale_dtype, data: "'unit'", constant: true}
  zero_points: {shape: "[*grid[:-1], ceil(grid[-1] / per_byte)]", constant: true, when: shifted}
attributes:
  bits: "width or 4"
  block_size: block
  gather_axis: "frame[1]"
  quantize_axis: "frame[2]"
traits:
  _count: "data.shape[gather_axis]"
  _length: "data.shape[quantize_axis] * (8 // bits if dtype == 'uint8' else 1)"
  scale_dtype: "scales.dtype"
  index_dtype: "indices.dtype"
  index_rank: "len(indices.shape)"
  has_zero_point: "zero_points is not None"
  same_axis: "resolved.gather_axis == resolved.quantize_axis"
  blocks_last: "resolved.quantize_axis == rank - 1"
  ragged_block: "block_size > 0 and _length % block_size > 0"
  odd_blocks: "scales.shape[quantize_axis] % 2 == 1"
  shared_scale: "scales.size // scales.shape[quantize_axis] < data.size // data.shape[quantize_axis]"
  negative_index: "indices.size > 0 and indices.min < 0"
  outside: "indices.size > 0 and (indices.min < -_count or indices.max >= _count)"
  no_indices: "indices.size == 0"
glossary:
  scale_dtype: the dtype of the scales and the result
  index_dtype: the dtype of the indices
  index_rank: the number of axes of the indices
  has_zero_point: zero points are given
  same_axis: the indices select along the axis of the blocks
  blocks_last: the blocks lie along the innermost axis
  ragged_block: the last block is short
  odd_blocks: there is an odd number of blocks along their axis
  shared_scale: the scales broadcast along another axis
  negative_index: an index counts from the end
  outside: an index is out of range
  no_indices: the indices are empty
ordinary: {data: [four_bit_integers], zero_points: [four_bit_integers]}
invalid:
  block_size_power_of_two:
    set: {block: 24}
    says: "`block_size` must be a power of 2 and not smaller than 16"
  bytes_gathered_on_first_axis:
    set: {frame: [3, 1, 2]}
    says: For uint8 data, the `gather_axis` must be 0.
sizes:
  length: {measure: _length, counts: elements along the axis of the blocks, usual: 64, least: 4, most: 4100, multiple: 4}
  entries: {measure: _count, counts: entries to select from, usual: 5, most: 4100}
  lookups: {measure: indices.size, counts: indices, usual: 6, most: 600}
sweeps:
  tables:
    sizes: {length: {}, entries: {}, lookups: {}}
    cross: {dtype: [uint8, int4, uint4], width: all, scale_dtype: [float32, float16], block: [32, 16, 128], shifted: all, index_dtype: all, reach: [forward, backward]}
    let: {picks: "[1, lookups]"}
    inputs:
      indices: {value: null}
    patterns: {indices: "pattern('backward_indices' if reach == 'backward' else 'indices', entries)"}
    cost: "length * (entries + 2 * lookups)"
    cases: 12
    # A vocabulary keeps its entries and loses most of its width, or the reverse.
    layers:
      smollm_embedding_entries: {entries: 49152, length: 32, lookups: 64, shifted: true}
      smollm_embedding_width: {entries: 300, length: 576, lookups: 37, dtype: uint4, shifted: true}
      minilm_embedding_width: {entries: 512, length: 384, lookups: 64, dtype: int4, block: 128}
      llama3_embedding_entries: {entries: 128256, length: 32, lookups: 40, scale_dtype: float16, from: deep}
