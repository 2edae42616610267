# QuantizeLinear and DequantizeLinear.
use: [options]
axes:
  granularity: {values: [tensor, one_element, axis, block, ragged_block], form: true}
  place: {values: {second: 1, first: 0, last: 2, negative: -1}, form: true}
  size: {values: {plain: [4, 6, 4], matrix: [3, 18], vector: [7], empty: [0, 4, 2]}, once: [vector, empty], form: true}
  # With powers of two, nothing rounds before the integer does.
  scales: {values: {dyadic: [1, 0.5, 0.125, 0.25], decimal: [0.1, 0.03, 0.7, 0.011]}, form: true}
  offset: [shifted, zero, absent]
  constants: {values: [true, false], form: true}
let:
  at: "place % len(size)"
  block: "2 if granularity == 'block' else 5 if granularity == 'ragged_block' else 0"
  grid: >-
    [] if granularity == 'tensor' else [1] if granularity == 'one_element' else [size[at]] if granularity == 'axis'
    else [ceil(n / block) if a == at else n for a, n in zip(range(len(size)), size)]
  factors: "[scales[(i + i // 4) % 4] for i in range(prod(grid))]"
  middle: "128 if code == 'uint8' else 30000 if code == 'uint16' else 2 if 'uint' in code else 0"
  zeros: "[middle + [-1, 1, 0][i % 3] if offset == 'shifted' else 0 for i in range(prod(grid))]"
  dyadic: "scales[0] == 1"
require:
  - "place < len(size) and (len(size) > 1 or granularity == 'tensor')"
  - "opset >= 13 or granularity == 'tensor'"
  - "offset != 'shifted' or ('int' in code and code != 'int32')"
attributes:
  axis: "1 if granularity == 'tensor' else place"
  block_size: block
traits:
  granularity: "resolved.granularity"
  negative_axis: "resolved.axis is not None and axis < 0"
  last_axis: "resolved.axis == rank - 1"
  ragged_block: "block_size > 0 and x.shape[axis] % block_size > 0"
  scale_dtype: "inputs[1].dtype"
  dyadic_scale: "all(2 ** 10 % s == 0 for s in inputs[1].values)"
  has_zero_point: "len(inputs) > 2"
  shifted: "has_zero_point and inputs[2].peak > 0"
  constant_scale: "inputs[1].constant"
glossary:
  granularity: whether there is a scale for the tensor, each index of an axis, or each block
  negative_axis: the axis counts from the back
  last_axis: the scales lie along the innermost axis
  ragged_block: the last block is short
  scale_dtype: the scale's dtype
  dyadic_scale: every scale is a power of two
  has_zero_point: a zero point is given
  shifted: a zero point is not 0
  constant_scale: the scale is an initializer
invalid:
  axis_in_range:
    pick: {granularity: axis, opset: 19}
    attributes: {axis: 3}
    says:
      - Accepted range is `[-r, r-1]` where `r = rank(input)`.
      - Accepted range is [-r, r-1]
