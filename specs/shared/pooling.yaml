# MaxPool, AveragePool and LpPool.
use: [window]
axes:
  dtype: {values: [float32, float16, float64, bfloat16], rare: [float64, bfloat16], form: true}
  channels: {values: [2, 1, 16], form: true}
  ceil_mode: [0, 1]
cross:
  - {padding: all, stride: [even, uneven], kernel: [square, even], room: [plain, other], ceil_mode: [1]}
let:
  # Every window must hold data. Only wide pads go beyond the undilated kernel.
  widest: "extent if padding == 'wide' else kernel"
  pads: >-
    None if before is None
    else [min(p[i], widest[i] - 1) for p in [before, after] for i in range(rank)]
attributes:
  ceil_mode: ceil_mode
inputs:
  X: {shape: "[batch, channels, *size]", data: varied}
traits:
  last_window_overhangs: "max(resolved.overhang) > 0"
  last_window_in_padding: "ceil_mode == 1 and any(resolved.next_window_in_padding)"
  cells_left_over: "any(resolved.ragged)"
  several_planes: "X.shape[0] * X.shape[1] > 1"
  wide: "X.shape[1] >= 16"
glossary:
  last_window_overhangs: the last window reaches beyond the padding
  last_window_in_padding: ceil_mode would add a window that starts beyond the input
  cells_left_over: whole windows do not use up the padded input
  several_planes: there is more than one batch item or channel
  wide: the input has 16 channels or more
invalid:
  kernel_per_axis:
    attributes: {kernel_shape: [2, 2, 2]}
    says: The size of the kernel along each axis.
