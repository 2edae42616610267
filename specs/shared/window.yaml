# A window that slides over one to three spatial axes: all convolutions and pools.
strength: 3
axes:
  rank: {values: [1, 2, 3], form: true}
  batch: {values: [1, 2, 0], rare: [0], form: true}
  kernel: {square: [3, 3, 3], even: [2, 2, 2], uneven: [4, 3, 1], point: [1, 1, 1]}
  stride: {unit: [1, 1, 1], even: [2, 2, 2], uneven: [3, 2, 1], inner: [1, 3, 2], large: [5, 4, 2]}
  dilation: {none: [1, 1, 1], even: [2, 2, 2], outer: [3, 1, 1], inner: [1, 2, 3]}
  padding:
    none: {auto_pad: NOTSET, before: [0, 0, 0], after: [0, 0, 0]}
    symmetric: {auto_pad: NOTSET, before: [1, 1, 1], after: [1, 1, 1]}
    per_axis: {auto_pad: NOTSET, before: [2, 1, 0], after: [2, 1, 0]}
    end_heavy: {auto_pad: NOTSET, before: [0, 1, 0], after: [1, 2, 1]}
    crossed: {auto_pad: NOTSET, before: [2, 0, 1], after: [0, 1, 2]}
    wide: {auto_pad: NOTSET, before: [3, 4, 2], after: [4, 3, 2]}
    valid: {auto_pad: VALID, before: null, after: null}
    same_upper: {auto_pad: SAME_UPPER, before: null, after: null}
    same_lower: {auto_pad: SAME_LOWER, before: null, after: null}
  # How much longer than the window each axis is. A short axis fits only with its padding.
  room:
    values: {plain: [3, 4, 1], other: [4, 1, 2], long: [5, 17, 0], tight: [0, 0, 0], short: [-1, 2, 0]}
    form: true
  stated: {values: [false, true], form: true}
let:
  extent: "[(k - 1) * d + 1 for k, d in zip(kernel, dilation)]"
  size: "[max(1, e + r) for e, r in zip(extent, room)][:rank]"
  pads: "None if before is None else before[:rank] + after[:rank]"
require:
  - "room[0] >= 0 or padding not in ['none', 'valid']"
random:
  room: {low: 0, high: 12, count: 3}
  kernel: {low: 1, high: 5, count: 3}
  stride: {low: 1, high: 4, count: 3}
attributes:
  auto_pad: auto_pad
  dilations: "dilation[:rank]"
  kernel_shape: "kernel[:rank]"
  pads: pads
  strides: "stride[:rank]"
defaults:
  dilations: "[1] * rank"
  pads: "[0] * 2 * rank"
  strides: "[1] * rank"
traits:
  rank: "len(inputs[0].shape) - 2"
  _extent: "[(k - 1) * d + 1 for k, d in zip(resolved.kernel, resolved.dilation)]"
  same_padding: "auto_pad in ['SAME_UPPER', 'SAME_LOWER']"
  strided: "max(strides) > 1"
  dilated: "_extent != resolved.kernel"
  has_dilations: "max(dilations) > 1"
  padded: "max(resolved.begin + resolved.end) > 0"
  asymmetric_pads: "resolved.begin != resolved.end"
  pad_reaches_kernel: >-
    any(max(b, e) >= k for b, e, k in zip(resolved.begin, resolved.end, resolved.kernel))
  negative_total_pad: "min(resolved.total_pad) < 0"
  pad_shortfall: "min(4, max(0, -min(resolved.total_pad)))"
  stride_over_kernel: "any(s > e for s, e in zip(strides, _extent))"
  input_below_kernel: "any(n < k for n, k in zip(inputs[0].shape[2:], resolved.kernel))"
  pointwise: "max(resolved.kernel) == 1"
  unit_kernel_axis: "min(resolved.kernel) == 1"
  uneven_kernel: "min(resolved.kernel) != max(resolved.kernel)"
  uneven_strides: "min(strides) != max(strides)"
  uneven_dilations: "min(dilations) != max(dilations)"
  batched: "inputs[0].shape[0] > 1"
  empty: "inputs[0].size == 0"
glossary:
  rank: the number of spatial axes
  same_padding: auto_pad is SAME_UPPER or SAME_LOWER
  strided: a stride is above 1
  dilated: the kernel is dilated on an axis where it has more than one tap
  has_dilations: a dilation is above 1, with or without effect
  padded: there is padding, explicit or automatic
  asymmetric_pads: the two ends of an axis are padded differently
  pad_reaches_kernel: a pad is at least as long as the undilated kernel
  negative_total_pad: the formula for the total padding gives less than zero
  pad_shortfall: how far below zero the total padding of an axis is, up to 4
  stride_over_kernel: a stride is longer than the dilated kernel
  input_below_kernel: an axis is shorter than the kernel
  pointwise: the kernel has one tap
  unit_kernel_axis: the kernel has one tap along some axis
  uneven_kernel: the kernel's size differs between axes
  uneven_strides: the strides differ between axes
  uneven_dilations: the dilations differ between axes
  batched: the batch has several items
  empty: the input has no elements
invalid:
  auto_pad_known:
    attributes: {auto_pad: "'SAME'", pads: null}
    says: auto_pad must be either NOTSET, SAME_UPPER, SAME_LOWER or VALID.
  pads_exclude_auto_pad:
    pick: {padding: symmetric}
    attributes: {auto_pad: "'SAME_UPPER'"}
    says: This attribute cannot be used simultaneously with auto_pad attribute.
  pads_not_negative:
    attributes: {pads: [0, -1, 0, 0]}
    says: Padding for the beginning and ending along each spatial axis, it can take any value greater than or equal to 0.
  pads_per_axis:
    attributes: {pads: [1, 1]}
    says: "`pads` format should be as follow [x1_begin, x2_begin...x1_end, x2_end,...]"
  strides_per_axis:
    attributes: {strides: [1, 1, 1]}
    says: Stride along each spatial axis.
  dilations_per_axis:
    attributes: {dilations: [2]}
    says:
      - dilation value along each spatial axis of the filter.
      - Dilation value along each spatial axis of filter.
