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
  columns_match_blocks: {set: {counts: [2, 2]}}
