op: MaxPool
use: [pooling, pool_sizes, max_pool_layers, folding]
axes:
  opset: {values: [11, 12, 22], usual: 12, form: true}
  dtype:
    values: [float32, float16, float64, int8, uint8, bfloat16]
    rare: [float64, bfloat16]
    form: true
  indices: [absent, row_major, column_major, unused]
  contents: {values: [distinct, negative, repeated, lowest], form: true}
cross:
  - {opset: [22], padding: all, stride: [even, uneven], kernel: [square, even], ceil_mode: [1]}
  - {contents: all, dtype: all, rank: all, padding: [symmetric], kernel: [even], indices: [absent, row_major]}
inputs:
  X: {shape: "[batch, channels, *size]", data: contents}
outputs:
  Indices: {when: "indices != 'absent'", used: "indices != 'unused'"}
attributes:
  storage_order: "int(indices == 'column_major')"
traits:
  indices: "Indices is not None and Indices.shape is not None"
  second_output: "Indices is not None"
  integer: "'int' in dtype"
  all_negative: "X.max < 0"
  negative_maximum: "Y.min < 0"
  lowest_wins: "Y.size > 0 and Y.min == (-128 if dtype == 'int8' else 0 if dtype == 'uint8' else -inf)"
glossary:
  indices: the graph returns Indices
  second_output: the node names Indices, used or not
  integer: the dtype is an integer type
  all_negative: every input is below zero
  negative_maximum: a window holds nothing but values below zero
  lowest_wins: a window holds nothing but minus infinity, or its type's minimum
invalid:
  storage_order_known:
    pick: {indices: row_major}
    attributes: {storage_order: 2}
    says: 0 is row major, and 1 is column major.
pinned:
  padded_ceil:
    porting: Pads and ceil_mode
    pick: {stride: even, padding: symmetric, ceil_mode: 1}
  same_upper:
    porting: SAME_UPPER
    pick: {stride: even, padding: same_upper}
sweeps:
  images:
    cross: &outputs {indices: [absent, row_major], contents: [distinct, negative]}
    let: &visits {visits: "sum(kernel) / 30 if indices == 'absent' else prod(kernel) / 3"}
    values:
      masked: {X: [minus_inf_rows, minus_inf_start]}
      ends: {X: [largest, subnormal, ends]}
    layers:
      nan_along_the_width: {window: 3x3, border: centred, width: 67, patterns: {X: nan_middle}}
      nan_across_channels: {window: 3x3_stride_2, channels: 64, patterns: {X: nan_middle}}
      indices_in_a_large_plane: {window: 2x2_stride_2, indices: row_major, channels: 1, height: 263, width: 263}
      indices_down_a_large_plane: {window: 3x3_stride_2, indices: column_major, channels: 1, height: 263, width: 256}
  wide_windows:
    cross: *outputs
    let: *visits
    patterns: {X: "'peaks' if contents == 'distinct' else None"}
    values:
      special: {X: [nan]}
  signal:
    cross: *outputs
    let: *visits
    layers:
      indices_in_a_long_signal: {side: 2, hop: 2, indices: row_major, channels: 1, width: 70001}
  every_window:
    cross: {<<: *outputs, indices: [absent, row_major, column_major]}
  feature_maps:
    cross: *outputs
    let: *visits
