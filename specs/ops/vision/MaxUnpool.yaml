op: MaxUnpool
use: [sliding, window_sizes]
axes:
  dilation: null
  kernel: {values: {square: [2, 2, 2], uneven: [3, 2, 3]}, form: true}
  stride: {values: {even: [2, 2, 2], unit: [1, 1, 1], uneven: [3, 2, 2]}, form: true}
  extra: {values: {absent: null, inferred: 0, larger: 1}, form: true}
let:
  counts: "[3, 2, 2][:rank]"
  cells: "[(n - 1) * s + k - b - a + (extra or 0) for n, s, k, b, a in zip([3, 2, 2], stride, kernel, before, after)][:rank]"
  # Spread evenly over each plane.
  spread: "[p * prod(cells) + ((i + 1) * prod(cells) - 1) // prod(counts) for p in range(2 * batch) for i in range(prod(counts))]"
require: ["prod(cells) >= prod(counts)"]
random: {cells: null}
inputs:
  X: {shape: "[batch, 2, *counts]", data: distinct}
  I: {shape: "[batch, 2, *counts]", value: spread, constant: false}
  output_shape: {value: "[batch, 2, *cells]", when: "extra is not None"}
attributes: {dilations: null, kernel_shape: "kernel[:rank]"}
defaults: {dilations: null}
traits:
  dilated: null
  has_output_shape: "output_shape is not None"
  enlarged: "output.shape != resolved.inferred"
glossary:
  has_output_shape: output_shape is given
  enlarged: output_shape is not the shape that the window gives
sizes:
  channels: {measure: "X.shape[1]", counts: channels, usual: 2, most: 263}
sweeps:
  images:
    sizes: {width: {usual: 4, most: 263}, channels: {}, height: {usual: 3, most: 67}}
    cross: {dtype: [float32, float16, float64], rank: all, batch: all, extra: [absent, inferred]}
    choices: {side: [2, 3], back: [0, 1]}
    let:
      kernel: "[side] * rank"
      stride: kernel
      counts: "[2, height, width][-rank:]"
      cells: "[n * side for n in counts]"
      spread: "range(side ** rank - 1 - back, batch * channels * prod(cells), side ** rank)"
    inputs:
      X: {shape: "[batch, channels, *counts]"}
      I: {shape: "[batch, channels, *counts]"}
      output_shape: {value: "[batch, channels, *cells]"}
    cost: "batch * channels * prod(counts)"
    limit: 5000
    ladder: false
    cases: 16
    values:
      special: {X: [nan_last, minus_inf_first, below_zero]}
    layers:
      indices_in_a_large_plane: {side: 8, batch: 1, channels: 1, height: 33, width: 37}
      indices_across_planes: {side: 8, batch: 2, channels: 67, height: 3, width: 3}
