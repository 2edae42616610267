op: DeformConv
use: [sliding]
axes:
  rank: {values: [1, 2, 3], once: [1, 3], form: true}
  group: {values: [1, 2], form: true}
  offset_group: {values: [1, 2], form: true}
  offsets: {values: {near: unit, far: mixed, halves: halves}, form: true}
  biased: [false, true]
  masked: [false, true]
let:
  taps: "offset_group * prod(kernel[:rank])"
inputs:
  X: {shape: "[batch, 4, *cells[:rank]]"}
  W: {shape: "[2, 4 // group, *kernel[:rank]]", constant: true}
  offset: {shape: "[batch, taps * rank, *counts]", data: offsets}
  B: {shape: [2], constant: true, when: biased}
  mask: {shape: "[batch, taps, *counts]", data: unit, when: masked}
attributes:
  group: group
  kernel_shape: "kernel[:rank] if stated else None"
  offset_group: offset_group
traits:
  has_bias: "B is not None"
  has_mask: "mask is not None"
  has_kernel_shape: "kernel_shape is not None"
  outside: "resolved.outside"
glossary:
  has_bias: B is given
  has_mask: a mask is given
  has_kernel_shape: kernel_shape is given
  outside: a place is beyond the padded input
invalid:
  offset_per_tap: {inputs: {offset: {shape: [2, 6, 3, 3]}}}
