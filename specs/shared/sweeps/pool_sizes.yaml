# Pools are vectorised along the width or across the channels, with kernels for common windows.
use: [window_sizes]
sizes:
  channels: {measure: "X.shape[1]", counts: channels, most: 2053}
  taps: {measure: "prod(kernel_shape)", counts: cells in a window}
sweeps:
  images:
    sizes: {width: {}, channels: {}, height: {}, batch: {most: 5}}
    cross: {dtype: [float32, float16, float64, uint8, int8], ceil_mode: all}
    choices:
      window: &windows
        2x2_stride_2: {kernel: [2, 2], hop: 2, spacing: 1}
        3x3_stride_2: {kernel: [3, 3], hop: 2, spacing: 1}
        3x3: {kernel: [3, 3], hop: 1, spacing: 1}
        3x3_dilated: {kernel: [3, 3], hop: 1, spacing: 2}
        5x5: {kernel: [5, 5], hop: 1, spacing: 1}
        7x7_stride_3: {kernel: [7, 7], hop: 3, spacing: 1}
        2x2x2_stride_2: {kernel: [2, 2, 2], hop: 2, spacing: 1}
        3x3x3: {kernel: [3, 3, 3], hop: 1, spacing: 1}
      # The share of the kernel that is padded at each end.
      border: &border
        none: {share: 0, auto_pad: NOTSET}
        centred: {share: 0.5, auto_pad: NOTSET}
        same: {share: 0, auto_pad: SAME_UPPER}
    let: &geometry
      rank: "len(kernel)"
      stride: "[hop] * rank"
      dilation: "[spacing] * rank"
      after: "[int(share * k) for k in kernel]"
      before: "after if auto_pad == 'NOTSET' else None"
      size: "[max(n, e - 2 * a) for n, e, a in zip([4, height, width][-rank:], extent, after)]"
      windows: "prod([(n + 2 * a - e * (auto_pad == 'NOTSET')) // s + 1 for n, e, a, s in zip(size, extent, after, stride)])"
      visits: "sum(kernel) / 30"
    along: &planes {X: "range(2, rank + 2)"}
    cost: &cost "batch * channels * (prod(size) + windows * (2 + visits))"
    limit: 150000
    cases: 24
    open_cases: 5
    values:
      special: {X: [special]}
      negative: {X: [below_zero]}
  # The middle of a network, where no size is small.
  feature_maps:
    sizes:
      channels: {least: 17, usual: 32, most: 263}
      width: {least: 14, usual: 28, most: 131}
      height: {least: 9, usual: 14, most: 67}
    cross: {dtype: [float32, float16, uint8], batch: [1, 2], ceil_mode: all}
    choices: {window: *windows, border: *border}
    let: *geometry
    cost: *cost
    limit: 200000
    ladder: false
    cases: 16
    rerun_cases: 0
    open_cases: 0
  # Windows of up to thousands of cells, which may be the whole input.
  wide_windows:
    sizes: {side: {usual: 9, least: 4, most: 67}, channels: {most: 263}, spare: {usual: 2, least: 0, most: 67}}
    cross: {dtype: [float32, float16, uint8, int8], batch: [1, 2], ceil_mode: all}
    choices: {border: *border, form: [square, line, whole], overlap: [true, false]}
    let:
      <<: *geometry
      kernel: "[side * side // 4] if form == 'line' else [side, side]"
      hop: "1 + side // 16 if overlap else kernel[0]"
      spacing: 1
      size: "kernel if form == 'whole' else [k + spare for k in kernel]"
    along: *planes
    cost: *cost
    ladder: false
    cases: 16
    rerun_cases: 0
    open_cases: 1
  signal:
    sizes: {width: {usual: 37, most: 70001}, channels: {most: 518}}
    cross: {dtype: [float32], batch: [1, 2], ceil_mode: all}
    choices: {border: *border, side: [2, 3, 5], hop: [1, 2, 3]}
    let: {<<: *geometry, kernel: "[side]", spacing: 1, height: 1}
    cost: *cost
    limit: 150000
    ladder: false
    rerun_cases: 0
    open_cases: 1
    layers:
      long_signal: {side: 3, hop: 2, channels: 1, width: 70001}
  # The windows, pads and short axes of the small cases, in the kernels for whole vectors of channels.
  every_window:
    sizes: {channels: {usual: 8, least: 4, most: 67}}
    cross:
      dtype: [float32, float16, uint8, int8]
      rank: [2, 1, 3]
      kernel: all
      stride: all
      dilation: [none, inner]
      padding: all
      room: all
      ceil_mode: all
    cost: "channels * prod(size)"
    ladder: false
    cases: 24
    rerun_cases: 0
    open_cases: 2
  # No two pads are alike, so none can stand in for another.
  unlike_pads:
    cross: {rank: [2, 3]}
    choices:
      order:
        rising: {before: [0, 1, 2], after: [3, 4, 5]}
        falling: {before: [5, 4, 3], after: [2, 1, 0]}
    pick: {padding: symmetric}
    let: {kernel: [6, 6, 6], stride: [1, 1, 1]}
    cases: 6
    open_cases: 0
    rerun_cases: 0
