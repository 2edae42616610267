op: LpPool
use: [pooling, pool_sizes]
axes:
  opset: {values: [11, 18, 22], usual: 18, form: true}
  p: [2, 1, 3, 4]
inputs:
  # Small values: their fourth powers must add up within float16.
  X: {shape: "[batch, channels, *size]", data: mixed}
attributes:
  p: p
pinned:
  strided:
    porting: The 2-norm
    pick: {stride: even}
sweeps:
  images:
    cross: {p: all}
    ladder: false
    cases: 16
    values:
      special: {X: [nan_last, inf_middle, minus_inf_first]}
  wide_windows:
    cross: {p: [2, 1, 3]}
    cases: 8
    values:
      equal: {X: [equal=0.7]}
  signal:
    cross: {p: all}
    cases: 4
  every_window: {cases: 8}
  feature_maps: {cases: 4}
