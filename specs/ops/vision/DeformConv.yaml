op: DeformConv
use: [sliding, window_sizes]
axes:
  rank: {values: [1, 2, 3], once: [1, 3], form: true}
  group: {values: [1, 2], form: true}
  offset_group: {values: [1, 2], form: true}
  offsets: {values: {near: unit, far: mixed, halves: halves}, form: true}
  biased: [false, true]
  masked: [false, true]
let:
  taps: "offset_group * prod(kernel[:rank])"
inputs:
  X: {shape: "[batch, 4, *cells[:rank]]"}
  W: {shape: "[2, 4 // group, *kernel[:rank]]", constant: true}
  offset: {shape: "[batch, taps * rank, *counts]", data: offsets}
  B: {shape: [2], constant: true, when: biased}
  mask: {shape: "[batch, taps, *counts]", data: unit, when: masked}
attributes:
  group: group
  kernel_shape: "kernel[:rank] if stated else None"
  offset_group: offset_group
traits:
  has_bias: "B is not None"
  has_mask: "mask is not None"
  has_kernel_shape: "kernel_shape is not None"
  outside: "resolved.outside"
glossary:
  has_bias: B is given
  has_mask: a mask is given
  has_kernel_shape: kernel_shape is given
  outside: a place is beyond the padded input
invalid:
  offset_per_tap:
    inputs: {offset: {shape: [2, 6, 3, 3]}}
    says: It has shape (N, offset_group * kH * kW * 2, oH, oW) for 2D data
sizes:
  in_channels: {measure: "W.shape[1]", counts: input channels in a group, usual: 4, most: 263, multiple: 2}
  out_channels: {measure: "W.shape[0] // group", counts: output channels in a group, most: 263}
sweeps:
  images:
    sizes: {width: {usual: 7, least: 5, most: 131}, in_channels: {}, out_channels: {}, height: {least: 5, most: 67}, batch: {most: 37}}
    cross:
      dtype: [float32, float16, float64]
      group: all
      offset_group: all
      stride: [unit, even]
      dilation: all
      padding: [none, symmetric]
      biased: all
      masked: all
    choices: {side: [3, 1], fixed: [true, false]}
    let: {cells: "[height, width, 1]", kernel: "[side, side, 1]"}
    inputs:
      X: {shape: "[batch, group * in_channels, height, width]"}
      W: {shape: "[group * out_channels, in_channels, side, side]", constant: fixed}
      B: {shape: "[group * out_channels]", constant: fixed}
    cost: "group * (batch * prod(cells) * ((in_channels + 4) * side * side + out_channels) + in_channels * out_channels * side * side)"
    limit: 60000
    ladder: false
    cases: 20
    rerun_cases: 4
    layers:
      centernet_up: {in_channels: 64, out_channels: 64, height: 5, width: 32, batch: 1, padding: symmetric, masked: true, biased: true}
