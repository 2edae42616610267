op: DepthToSpace
use: [blocks, layout_blocks]
inputs:
  input: {shape: "[batch, depth * blocksize ** 2, *blocks]", data: contents}
sweeps:
  sizes:
    cross: {mode: all}
    layers:
      espcn_upscale: {mode: CRD, blocksize: 3, channels: 1, rows: 24, columns: 224}
      edsr_upscale: {mode: CRD, blocksize: 2, channels: 64, rows: 6, columns: 48}
