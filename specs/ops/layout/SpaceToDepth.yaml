op: SpaceToDepth
use: [blocks]
inputs:
  input: {shape: "[batch, depth, *[n * blocksize for n in blocks]]", data: contents}
