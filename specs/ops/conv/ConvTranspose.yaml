op: ConvTranspose
use: [float_convolution, conv_float_sizes, conv_transpose_layers]
axes:
  room:
    values: {plain: [3, 4, 2], other: [4, 3, 3], long: [2, 17, 2], single: [1, 1, 1]}
    form: true
  extra: {none: [0, 0, 0], all: [9, 9, 9], outer: [1, 0, 0], inner: [0, 1, 1]}
  # output_shape, as its distance from the full result.
  target: {absent: null, full: [0, 0, 0], even: [-2, -2, -2], odd: [-1, -3, -1], excess: [1, 2, 1]}
cross:
  - [grouping, stride, extra, bias]
  - {target: all, padding: [none, same_upper, same_lower], stride: [even, uneven], extra: [none, all]}
let:
  size: "[max(1, r) for r in room[:rank]]"
  filter: "[channels, cout, *kernel[:rank]]"
  most: "[max(s, d) - 1 for s, d in zip(stride, dilation)]"
  output_padding: "[min(e, m) for e, m in zip(extra, most)][:rank]"
  full: "[stride[i] * (size[i] - 1) + output_padding[i] + extent[i] for i in range(rank)]"
  # Explicit pads shrink to leave one cell of the output.
  pads: >-
    None if before is None
    else [min(p[i], (full[i] - 1) // 2 if before[i] + after[i] >= full[i] else 9)
          for p in [before, after] for i in range(rank)]
require:
  - "target is None or padding != 'valid'"
attributes:
  output_padding: output_padding
  output_shape: >-
    None if target is None
    else [max(1, full[i] + min(target[i], stride[i] - 1 - min(output_padding[i], stride[i] - 1)))
          for i in range(rank)]
defaults:
  output_padding: "[0] * rank"
traits:
  _maps: "W.shape[1]"
  input_below_kernel: null
  output_padded: "max(output_padding) > 0"
  first_axis_output_padded: "output_padding[0] > 0"
  uneven_output_padding: "min(output_padding) != max(output_padding)"
  output_padding_reaches_stride: "any(p >= s for p, s in zip(output_padding, strides))"
  has_output_shape: "output_shape is not None"
  has_pads: "max(pads) > 0"
  odd_total_pad: "any(total % 2 for total in resolved.total_pad)"
  single_cell_axis: "min(X.shape[2:]) == 1"
glossary:
  output_padded: an output_padding is above 0
  first_axis_output_padded: the output_padding of the first spatial axis is above 0
  uneven_output_padding: output_padding differs between axes
  output_padding_reaches_stride: an output_padding is below the dilation, but not below the stride
  has_output_shape: output_shape is set
  has_pads: the attribute pads holds a value above 0
  odd_total_pad: the total padding of an axis is odd
  single_cell_axis: a spatial axis of the input has one cell
invalid:
  maps_match_groups: null
  output_padding_below_stride:
    pick: {stride: even}
    attributes: {output_padding: [0, 2]}
    says: Each padding value in "output_padding" must be less than the corresponding stride/dilation dimension.
  output_shape_per_axis:
    attributes: {output_shape: [5, 6, 7]}
    says: the output_shape attribute value should not include dimensions for batch size and channels
pinned:
  strided_padded:
    porting: Strides, pads and output_padding
    pick: {stride: even, padding: symmetric, extra: all}
  grouped_strided_padded:
    porting: Groups too
    pick: {grouping: grouped, stride: even, padding: symmetric, extra: all, bias: true, batch: 2}
  depthwise_strided_padded:
    pick: {grouping: depthwise, stride: even, padding: symmetric, extra: inner}
sweeps:
  three_by_three: &transposed
    cross: {extra: [none, all]}
    let:
      size: "[3, height, width][-rank:]"
      # output_padding stays below the stride, where all readings allow it.
      most: "[hop - 1] * 3"
    cost: >-
      cells * (channels + 2 * maps * hop ** rank + maps * prod(kernel) * (0.1 + cin / 500))
      + channels * cout * prod(kernel) + 300 * prod(kernel)
    limit: 80000
    cases: 4
    open_cases: 1
  dense: {<<: *transposed, sizes: {width: {most: 263}, height: {most: 67}, batch: {most: 5}}, cases: 16, open_cases: 4}
  feature_maps: {<<: *transposed, limit: 200000, cases: 8, open_cases: 0}
  pointwise: {<<: *transposed, rerun_cases: 0, open_cases: 0}
  depthwise: {<<: *transposed, cases: 12, ladder: false}
  grouped: {<<: *transposed, cases: 8}
  signal: {<<: *transposed, cases: 8}
  every_window:
    cross: {extra: all, target: [absent, odd]}
    cost: "batch * maps * prod(full) + prod(filter)"
    cases: 24
