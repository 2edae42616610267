# Engines choose a convolution's kernel by its window, its groups and its channels together. So the
# usual channels fill a vector, and each kind of kernel has a sweep of its own.
use: [window_sizes]
sizes:
  in_channels: {measure: "inputs[0].shape[1] // group", counts: input channels in a group, usual: 16, most: 2053}
  out_channels: {measure: _maps, counts: output channels in a group, usual: 17, most: 2053}
  taps: {measure: "prod(resolved.kernel)", counts: taps in the kernel}
sweeps:
  dense:
    sizes: {in_channels: {}, out_channels: {}, width: {}, height: {}, batch: {}}
    cross: {constants: all}
    choices:
      window:
        1x1: {kernel: [1, 1], hop: 1, spacing: 1}
        1x1_stride_2: {kernel: [1, 1], hop: 2, spacing: 1}
        3x3: &3x3 {kernel: [3, 3], hop: 1, spacing: 1}
        3x3_stride_2: &3x3_stride_2 {kernel: [3, 3], hop: 2, spacing: 1}
        3x3_dilated: &3x3_dilated {kernel: [3, 3], hop: 1, spacing: 2}
        2x2_stride_2: {kernel: [2, 2], hop: 2, spacing: 1}
        4x4_stride_2: &4x4_stride_2 {kernel: [4, 4], hop: 2, spacing: 1}
        5x5: &5x5 {kernel: [5, 5], hop: 1, spacing: 1}
        7x7_stride_2: {kernel: [7, 7], hop: 2, spacing: 1}
        1x7: {kernel: [1, 7], hop: 1, spacing: 1}
        7x1: {kernel: [7, 1], hop: 1, spacing: 1}
        3x3x3: &3x3x3 {kernel: [3, 3, 3], hop: 1, spacing: 1}
      # The shares of the kernel's reach that are padded before and after each axis.
      border: &border
        centred: {shares: [0.5, 0.5], auto_pad: NOTSET}
        none: {shares: [0, 0], auto_pad: NOTSET}
        same: {shares: [0.5, 0.5], auto_pad: SAME_UPPER}
        causal: {shares: [1, 0], auto_pad: NOTSET}
    let: &geometry
      cin: in_channels
      cout: out_channels
      rank: "len(kernel)"
      stride: "[hop] * rank"
      dilation: "[spacing] * rank"
      margins: "[[int(share * (e - 1)) for e in extent] for share in shares]"
      before: "margins[0] if auto_pad == 'NOTSET' else None"
      after: "margins[1]"
      size: "[max(n, e - b - a) for n, e, b, a in zip([4, height, width][-rank:], extent, margins[0], after)]"
      cells: "batch * height * width * (4 if rank == 3 else 1)"
    cost: &cost >-
      group * (cells * cin + cin * cout * prod(kernel)
      + cells / hop ** rank * (2 * cout + cin * prod(kernel) * (0.1 + cout / 500)))
    limit: 200000
    cases: 32
    rerun_cases: 4
    open_cases: 6
  # The middle of a network, where no size is small.
  feature_maps:
    sizes:
      in_channels: {least: 17, usual: 32, most: 131}
      out_channels: {least: 19, usual: 32, most: 131}
      width: {least: 14, usual: 28, most: 67}
      height: {least: 9, usual: 14, most: 37}
    cross: {constants: all, batch: [1, 2]}
    choices:
      window:
        3x3: *3x3
        3x3_stride_2: *3x3_stride_2
        3x3_dilated: *3x3_dilated
        5x5: *5x5
        7x7_stride_2: {kernel: [7, 7], hop: 2, spacing: 1}
      border: *border
      separate: [false, true]
    let:
      <<: *geometry
      group: "2 * in_channels if separate else 1"
      cin: "1 if separate else in_channels"
      cout: "1 if separate else out_channels"
    cost: *cost
    limit: 300000
    ladder: false
    cases: 36
    rerun_cases: 0
    open_cases: 0
  # Winograd's tiles, and direct kernels for nine taps.
  three_by_three:
    sizes:
      in_channels: {least: 8, most: 518}
      out_channels: {least: 8, most: 518}
      width: {least: 5, most: 131}
      height: {least: 4, most: 131}
    cross: {constants: all, batch: [1, 2]}
    choices: {window: {3x3: *3x3}, border: *border}
    let: *geometry
    cost: *cost
    limit: 250000
    ladder: false
    cases: 24
    layers:
      large_plane: {in_channels: 2, out_channels: 2, height: 263, width: 263}
  # Products of matrices, with no copy of the input.
  pointwise:
    sizes: {in_channels: {}, out_channels: {}, width: {most: 131}, height: {most: 131}}
    cross: {constants: all, batch: [1, 2]}
    choices: {window: {1x1: {kernel: [1, 1], hop: 1, spacing: 1}}, border: *border}
    let: *geometry
    cost: *cost
    limit: 200000
    ladder: false
    cases: 12
    open_cases: 2
  depthwise:
    sizes: {group: {usual: 19, least: 2, most: 1031}, width: {most: 131}}
    cross: {constants: all, batch: [1, 2]}
    choices:
      window:
        3x3: *3x3
        3x3_stride_2: *3x3_stride_2
        3x3_dilated: *3x3_dilated
        5x5: *5x5
        5x5_stride_2: {kernel: [5, 5], hop: 2, spacing: 1}
        7x7: {kernel: [7, 7], hop: 1, spacing: 1}
      border: *border
      height: [7, 2, 18, 37]
      multiplier: {values: {one: {cout: 1}, also_one: {cout: 1}, two: {cout: 2}}}
    let: {<<: *geometry, cin: 1, cout: null}
    cost: *cost
    limit: 150000
    cases: 24
  grouped:
    sizes:
      in_channels: {usual: 4, most: 67}
      out_channels: {usual: 4, most: 67}
      group: {usual: 4, least: 2, most: 67}
      width: {most: 67}
      height: {most: 67}
    cross: {constants: all, batch: [1, 2]}
    choices:
      window: {3x3: *3x3, 1x1: {kernel: [1, 1], hop: 1, spacing: 1}, 4x4_stride_2: *4x4_stride_2, 3x3x3: *3x3x3}
      border: *border
    let: *geometry
    cost: *cost
    limit: 100000
    ladder: false
    cases: 12
    open_cases: 1
  # Long filters along long signals.
  signal:
    sizes:
      width: {usual: 37, most: 70001}
      taps: {usual: 3, most: 518}
      in_channels: {usual: 3, most: 263}
      out_channels: {usual: 5, most: 263}
    cross: {constants: all, batch: [1, 2]}
    choices: {border: *border, hop: [1, 2, 5], spacing: [1, 9], separate: [false, true]}
    let:
      <<: *geometry
      kernel: "[taps]"
      height: 1
      group: "in_channels if separate else 1"
      cin: "1 if separate else in_channels"
      cout: "1 if separate else out_channels"
      cells: "max(width, taps * spacing + 8) * batch"
      size: "[cells // batch]"
    cost: *cost
    limit: 120000
    ladder: false
    cases: 16
    rerun_cases: 0
    open_cases: 2
    layers:
      long_signal: {in_channels: 1, out_channels: 1, width: 70001}
  # The windows, pads and short axes of the small cases, in the kernels for whole vectors of channels.
  every_window:
    sizes: {lanes: {usual: 8, least: 4, most: 67}, out_channels: {most: 67}}
    cross: {rank: [2, 1, 3], kernel: all, stride: all, dilation: all, padding: all, room: all, constants: all, batch: [1, 2]}
    choices: {split: [dense, depthwise, halves]}
    let:
      group: "lanes if split == 'depthwise' else 2 if split == 'halves' else 1"
      cin: "1 if split == 'depthwise' else lanes"
      cout: "1 if split == 'depthwise' else out_channels"
    cost: "batch * (channels + maps) * prod(size) + prod(filter)"
    limit: 40000
    ladder: false
    cases: 40
    rerun_cases: 0
    open_cases: 2
  # No two pads are alike, so none can stand in for another.
  unlike_pads:
    cross: {rank: [2, 3], constants: all}
    choices:
      order:
        rising: {before: [0, 1, 2], after: [3, 4, 5]}
        falling: {before: [5, 4, 3], after: [2, 1, 0]}
    pick: {padding: symmetric}
    cases: 4
    open_cases: 0
    rerun_cases: 0
