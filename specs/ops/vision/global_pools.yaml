use: [tensor, values, reduce_planes]
axes:
  rank: {values: [1, 2, 3], form: true}
  size: {values: {plain: [3, 4, 2], unit: [1, 1, 1], long: [7, 7, 1]}, form: true}
  planes: {values: {several: [2, 3], one: [1, 1], wide: [1, 17], empty: [0, 2]}, once: [empty], form: true}
  contents: {values: [mixed, negative], form: true}
random:
  size: {low: 1, high: 9, count: 3}
inputs:
  X: {shape: "planes + size[:rank]", data: "'varied' if contents == 'mixed' else contents"}
traits:
  rank: "len(X.shape) - 2"
  all_negative: "X.max < 0"
  single_cell: "prod(X.shape[2:]) == 1"
  batched: "X.shape[0] > 1"
  wide: "X.shape[1] >= 16"
glossary:
  rank: the number of spatial axes
  all_negative: every input is below zero
  single_cell: each plane has one cell
  batched: the batch has several items
  wide: the input has 16 channels or more
sweeps:
  planes:
    cross: {rank: all}
    let: &images {spatial: rank, planes: "[batch, channels]"}
  plane_values: &flat {pick: {rank: 2}, let: *images}
  huge_values: *flat
ops:
  GlobalAveragePool:
    use: [global_pool_layers]
    sweeps:
      planes:
        layers:
          equal_terms: {planes: [1, 1], cells: 2560000, patterns: {X: equal=0.7}}
          sum_beyond_float16: {dtype: float16, cells: 3136, patterns: {X: offset=30}}
          count_beyond_float16: {dtype: float16, planes: [1, 1], cells: 76800, patterns: {X: offset=0.5}}
      plane_values: {values: {range: {X: [minus_inf_rows, largest, subnormal]}}}
  GlobalMaxPool:
    axes:
      contents: {values: [distinct, negative, lowest], form: true}
    use: [global_pool_layers]
    sweeps:
      planes: {sizes: {cells: {most: 70001}}}
      plane_values:
        sizes: {channels: {usual: 80}}
        values: {signs: {X: [below_zero, minus_inf_rows, minus_inf_start, smallest]}}
      huge_values: {values: {huge: {X: [offset=-1e6, constant=-2e38]}}}
  GlobalLpPool:
    use: [options]
    axes:
      p: [2, 1, 3]
      contents: {values: [small], form: true}
    attributes: {p: p}
    sweeps:
      planes:
        cross: {p: all}
        layers:
          equal_terms: {planes: [1, 1], cells: 1048576, patterns: {X: equal=0.7}}
      plane_values: {cross: {p: all}, values: {range: {X: [equal=0, thousands, square_limit, square_underflow]}}}
