op: MaxUnpool
use: [sliding]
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
