op: Slice
use: [moving]
axes:
  index_dtype: {values: [int64, int32], form: true}
  rank: {values: [1, 2, 3, 4], usual: 3, form: true}
  # For an axis of five. `far` stands for the largest index.
  span:
    values:
      inner: {run: [1, 4, 1]}
      from_back: {run: [-4, -1, 1]}
      strided: {run: [0, 5, 2]}
      clamped: {run: [-9, 9, 3]}
      to_end: {run: [2, far, 1]}
      backward: {run: [3, 0, -1]}
      reversed: {run: [-1, -far, -1]}
      backward_strided: {run: [9, -9, -2]}
      backward_early: {run: [-9, -9, -1]}
      nothing: {run: [3, 1, 1]}
    form: true
  reach: {values: [last, first, both], form: true}
  listing: {values: [positive, negative, absent], form: true}
  stepped: {values: [true, false], form: true}
  constants: {values: [true, false], form: true}
let:
  far: "2 ** 63 - 1 if index_dtype == 'int64' else 2 ** 31 - 1"
  numbers: "[far if n == 'far' else -far - 1 if n == '-far' else n for n in run]"
  cut: "[rank - 1] if reach == 'last' else [0] if reach == 'first' else [rank - 1, 0]"
  listed: "range(rank) if listing == 'absent' else cut"
  runs: "[numbers if a in cut else [0, 2, 1] for a in listed]"
require:
  - "rank > 1 or reach == 'last'"
  - "stepped or run[2] == 1"
  - "span != 'backward_early' or opset >= 13"
inputs:
  data: {shape: "[5 if a in cut else 2 for a in range(rank)]", data: contents}
  starts: {value: "[r[0] for r in runs]", dtype: index_dtype, constant: constants}
  ends: {value: "[r[1] for r in runs]", dtype: index_dtype, constant: constants}
  axes:
    value: "[a - rank if listing == 'negative' else a for a in listed]"
    dtype: index_dtype
    constant: constants
    when: "listing != 'absent'"
  steps: {value: "[r[2] for r in runs]", dtype: index_dtype, constant: constants, when: stepped}
traits:
  index_dtype: "starts.dtype"
  backward: "min(resolved.steps) < 0"
  strided: "max(abs(n) for n in resolved.steps) > 1"
  negative_start: "starts.min < 0"
  negative_end: "ends.min < 0"
  out_of_range: "any(max(abs(s), abs(e)) > data.shape[a] for s, e, a in zip(starts.values, ends.values, resolved.axes))"
  largest_index: "ends.peak >= 2 ** 31 - 1"
  starts_before_first: "resolved.starts_before_first"
  has_axes: "axes is not None"
  has_steps: "steps is not None"
  negative_axes: "has_axes and axes.min < 0"
  unsorted_axes: "resolved.axes != sorted(resolved.axes)"
  last_axis: "output.shape[-1] != data.shape[-1] or (rank - 1 in resolved.axes and backward)"
  constant_indices: "starts.constant"
glossary:
  index_dtype: the dtype of the indices
  backward: a step is below zero
  strided: a step skips elements
  negative_start: a start counts from the back
  negative_end: an end counts from the back
  out_of_range: a start or an end must be clamped
  largest_index: an end is the largest or the lowest integer
  starts_before_first: a backward slice starts before the first element
  has_axes: axes is given
  has_steps: steps is given
  negative_axes: an axis counts from the back
  unsorted_axes: the axes are not in rising order
  last_axis: the innermost axis is cut
  constant_indices: the indices are initializers
invalid:
  steps_not_zero: {set: {run: [1, 4, 0]}}
  axes_in_range: {inputs: {axes: {value: [3]}}}
