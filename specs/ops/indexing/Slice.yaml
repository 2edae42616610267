op: Slice
use: [moving, moving_along, moving_types, slice_layers, folding]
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
  _axis: "[*[a for a in resolved.axes if output.shape[a] != data.shape[a]], *resolved.axes][0]"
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
# Exporters write the ends of the range of int64 for a slice that is open.
ordinary: {starts: [large_integers], ends: [large_integers]}
invalid:
  steps_not_zero:
    set: {run: [1, 4, 0]}
    says: "'steps' cannot be 0."
  axes_in_range:
    inputs: {axes: {value: [3]}}
    says: Accepted range is [-r, r-1] where r = rank(data).
sizes:
  length: {measure: "data.shape[_axis]", counts: elements on the first axis that is cut, usual: 9, most: 70001}
  inner: {measure: "prod(data.shape[_axis + 1:])", counts: elements in each step along that axis, most: 1100}
  outer: {measure: "prod(data.shape[:_axis])", counts: slices before that axis, usual: 2, most: 140}
sweeps:
  folded: {cross: {span: all, reach: all, listing: all}}
  sizes:
    cross: {index_dtype: all, listing: all, constants: all}
    choices:
      window: [whole, trimmed, first_half, second_half, end]
      step: [1, 2, -1, 3, -2, 4, 17, -33]
      # A second axis is cut too, so that the kernel cannot merge it with its neighbours.
      beside: {none: {shift: 0}, next: {shift: 1}, previous: {shift: -1}}
      other_run: {trimmed: [1, 99999, 1], strided: [0, 99999, 2], reversed: [-1, -99999, -1]}
    let:
      low: "1 if window == 'trimmed' else length // 2 if window == 'second_half' else -min(length, 7) if window == 'end' else 0"
      high: "-2 if window == 'trimmed' else length // 2 if window == 'first_half' else -1"
      run: >-
        [low, 'far' if high == -1 else high + 1, step] if step > 0
        else [high, '-far' if low == 0 else low - 1, step]
      cut: "[at, (at + shift) % rank] if shift % rank else [at]"
      runs: "[numbers if a == at else other_run if a in cut else [0, far, 1] for a in listed]"
    inputs:
      data: {shape: dims}
    cases: 39
    open_cases: 8
    rerun_cases: 4
  # Indices beside the ends of the axis and of each integer type, which must be clamped and not cut off.
  limits:
    cross: {constants: all, reach: [last, first]}
    choices:
      start: [0, 4, 5, -5, -6, 2147483648, 4294967297, -4294967295, far, -far]
      end: [0, -1, 5, -5, -6, 2147483647, 4294967298, -2147483649, far, -far]
      step: [1, -1, 2, -3, 5, 4294967297, -4294967297, far]
    let:
      run: "[start, end, step]"
      places: "[min(max(n + 5 if n < 0 else n, -1), 5) for n in numbers[:2]]"
    # Most of these slices would be empty.
    require: ["(places[1] - places[0]) * numbers[2] > 0"]
    ladder: false
    cases: 16
    open_cases: 0
    rerun_cases: 0
  # The end of an integer type on the wrong side of the start leaves nothing.
  far_sides:
    cross: {constants: all}
    choices:
      run: {backward: [3, far, -1], backward_int32: [3, 2147483647, -2], forward: [1, -far, 1], from_far: [far, 2, 1]}
    ladder: false
    cases: 1
    open_cases: 0
    rerun_cases: 0
  types:
    pick: {span: backward_strided, reach: both}
