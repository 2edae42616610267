# A window with explicit pads, for the operators that have no auto_pad.
use: [options]
axes:
  rank: {values: [1, 2, 3], form: true}
  kernel: {values: {uneven: [2, 3, 2], square: [2, 2, 2], point: [1, 1, 1]}, form: true}
  stride: {values: {unit: [1, 1, 1], even: [2, 2, 2], uneven: [3, 1, 2]}, form: true}
  dilation: {values: {none: [1, 1, 1], uneven: [1, 2, 1]}, form: true}
  padding:
    values:
      none: {before: [0, 0, 0], after: [0, 0, 0]}
      symmetric: {before: [1, 1, 1], after: [1, 1, 1]}
      crossed: {before: [1, 0, 0], after: [0, 1, 1]}
    form: true
  batch: {values: [2, 1], form: true}
let:
  cells: [4, 5, 3]
  counts: >-
    [(n + b + a - (k - 1) * d - 1) // s + 1 for n, b, a, k, d, s in zip(cells, before, after, kernel, dilation, stride)][:rank]
random:
  cells: {low: 4, high: 7, count: 3}
attributes:
  dilations: "dilation[:rank]"
  pads: "before[:rank] + after[:rank]"
  strides: "stride[:rank]"
defaults:
  dilations: "[1] * rank"
  pads: "[0] * 2 * rank"
  strides: "[1] * rank"
traits:
  rank: "len(inputs[0].shape) - 2"
  strided: "max(strides) > 1"
  uneven_strides: "min(strides) != max(strides)"
  dilated: "max(dilations) > 1"
  padded: "max(pads) > 0"
  asymmetric_pads: "pads[:rank] != pads[rank:]"
  batched: "inputs[0].shape[0] > 1"
glossary:
  rank: the number of spatial axes
  strided: a stride is above 1
  uneven_strides: the strides differ between axes
  dilated: a dilation is above 1
  padded: there is padding
  asymmetric_pads: the two ends of an axis are padded differently
  batched: the batch has several items
invalid:
  strides_per_axis:
    attributes: {strides: [1, 1, 1]}
    says:
      - Stride along each spatial axis.
      - 1-dimensional tensor with stride value along each spatial axis.
