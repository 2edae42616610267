op: SpaceToDepth
use: [blocks, layout_blocks]
inputs:
  input: {shape: "[batch, depth, *[n * blocksize for n in blocks]]", data: contents}
sweeps:
  sizes:
    layers:
      yolo_passthrough: {blocksize: 2, channels: 64, rows: 13, columns: 13}
      esrgan_unshuffle: {opset: 28, mode: CRD, blocksize: 4, channels: 3, rows: 9, columns: 67}
