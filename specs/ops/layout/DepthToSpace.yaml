op: DepthToSpace
use: [blocks]
inputs:
  input: {shape: "[batch, depth * blocksize ** 2, *blocks]", data: contents}
