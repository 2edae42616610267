op: AveragePool
use: [pooling, pool_sizes, average_pool_layers, folding]
axes:
  opset: {values: [11, 19, 22], usual: 19, form: true}
  count_include_pad: [0, 1]
cross:
  - {opset: all, padding: all, stride: [even, uneven], ceil_mode: all, count_include_pad: [1]}
attributes:
  count_include_pad: count_include_pad
pinned:
  counted_pads:
    porting: Pads that count
    pick: {padding: symmetric, count_include_pad: 1}
  uncounted_pads:
    porting: Pads that do not count
    pick: {padding: symmetric}
sweeps:
  images:
    cross: {count_include_pad: all}
    values:
      mean: {X: [offset=100]}
  wide_windows:
    cross: {count_include_pad: all}
    values:
      equal: {X: [equal=0.7]}
    layers:
      long_sum: {form: whole, side: 518, channels: 1, patterns: {X: equal=0.7}}
      many_halves: {form: whole, side: 67, dtype: float16, patterns: {X: equal=0.7}}
  signal:
    cross: {count_include_pad: all}
  every_window:
    cross: {count_include_pad: all}
  feature_maps:
    cross: {count_include_pad: all}
  unlike_pads:
    cross: {count_include_pad: all, opset: [19, 11]}
    cases: 14
