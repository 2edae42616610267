op: LpPool
use: [pooling]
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
