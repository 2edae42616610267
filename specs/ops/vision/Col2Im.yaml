op: Col2Im
use: [sliding]
axes:
  dtype: {values: onnx, without: [bool], once: [uint8, int8, int16, int64, uint16, uint32, uint64, bfloat16], form: true}
  rank: {values: [2, 3], form: true}
  channels: {values: [2, 1], form: true}
  constants: {values: [true, false], form: true}
inputs:
  input: {shape: "[batch, channels * prod(kernel[:rank]), prod(counts)]", data: small}
  image_shape: {value: "cells[:rank]", constant: constants}
  block_shape: {value: "kernel[:rank]", constant: constants}
traits:
  rank: "image_shape.size"
  overlapping: "any(s < k for s, k in zip(strides, block_shape.values))"
  constant_shapes: "image_shape.constant"
glossary:
  overlapping: a stride is shorter than the block
  constant_shapes: the two shapes are initializers
invalid:
  columns_match_blocks:
    set: {counts: [2, 2]}
    says: This is a 3-dimensional tensor containing [N, C * n-ary-product(block_shape), L], where N is batch dimension, C is image channel dimension and L is number of blocks.
sizes:
  width: {measure: "image_shape.values[-1]", counts: cells along the last axis, usual: 7, least: 5, most: 518}
  height: {measure: "image_shape.values[-2]", counts: cells along the last axis but one, usual: 6, least: 5, most: 131}
  channels: {measure: "output.shape[1]", counts: channels, most: 518}
sweeps:
  images:
    sizes: {width: {}, channels: {}, height: {}}
    cross:
      dtype: [float32, float16, float64, int32]
      rank: [2, 3]
      stride: all
      dilation: all
      padding: all
      batch: all
      constants: all
    choices: {side: [3, 2, 7]}
    let:
      kernel: "[side, side, 2]"
      cells: "[max(n, (k - 1) * d + 1) for n, k, d in zip([3, height, width] if rank == 3 else [height, width, 3], kernel, dilation)]"
    cost: "batch * channels * (prod(kernel[:rank]) * prod(counts) + prod(cells[:rank]))"
    ladder: false
    cases: 24
    layers:
      patches_of_16: {side: 16, stride: [16, 16, 1], batch: 1, height: 64, width: 224}
  # Shapes that differ between runs, while the input keeps its own.
  turned:
    pick: {constants: false}
    choices:
      turn: {wide: {cells: [4, 6, 1], kernel: [2, 3, 1]}, tall: {cells: [6, 4, 1], kernel: [3, 2, 1]}}
    cases: 0
    rerun_cases: 1
