# What Resize and Upsample share: the tensor, its features, and one input pinned for both.
strength: 3
axes:
  dtype:
    values: [float32, float16, uint8, int32, float64, int8, int16, int64, uint16, uint32, uint64, bool]
    rare: [float64, int8, int16, int64, uint16, uint32, uint64, bool]
    form: true
  # `resized` lists the axes that change; the sizes of the others are in `frame`.
  layout:
    values:
      image: {frame: [1, 2, 0, 0], resized: [2, 3]}
      batched: {frame: [2, 1, 0, 0], resized: [2, 3]}
      width_only: {frame: [1, 1, 3, 0], resized: [3]}
      line: {frame: [1, 2, 0], resized: [2]}
      volume: {frame: [1, 1, 0, 0, 0], resized: [2, 3, 4]}
      channels_last: {frame: [1, 0, 0, 2], resized: [1, 2]}
      matrix: {frame: [0, 0], resized: [0, 1]}
      vector: {frame: [0], resized: [0]}
      channels_too: {frame: [1, 0, 0, 0], resized: [1, 2, 3]}
      empty: {frame: [0, 2, 0, 0], resized: [2, 3]}
    rare: [matrix, vector, channels_too, empty]
    form: true
  constants: {values: [true, false], form: true}
  stated: {values: [false, true], form: true}
let:
  # Each spec gives `lengths` and `factors`, which start at the innermost resized axis.
  slot: "[len([b for b in resized if b > a]) if a in resized else None for a in range(len(frame))]"
  shape: "[n if s is None else lengths[s] for n, s in zip(frame, slot)]"
  scale: "[1 if s is None else factors[s] for s in slot]"
  twin: "[(7 * i) % 30 - 11 for i in range(30)]"
require:
  - "dtype != 'bool' or mode == 'nearest'"
random:
  lengths: {low: 1, high: 20, count: 3}
inputs:
  X: {shape: shape, data: "'distinct' if mode == 'nearest' else 'varied'"}
attributes:
  mode: mode
traits:
  _changes: "[a for a in range(rank) if resolved.scale[a] != 1]"
  _pairs: "zip(X.shape, Y.shape, resolved.scale)"
  integer: "'int' in dtype"
  has_mode: "'mode' in written"
  enlarges: "max(resolved.scale) > 1"
  fractional_size: "any(abs(n * s - m) > 1e-9 for n, m, s in _pairs)"
  whole_scales: "all(s == floor(s) for s in resolved.scale)"
  scaled_to_same_size: "any(p[0] == p[1] and p[2] != 1 and moved for p, moved in zip(_pairs, resolved.moved))"
  scaled_to_double: "any(2 * n == m and s != 2 and n > 1 and X.size for n, m, s in _pairs)"
  same_shape: "X.shape == Y.shape"
  outer_axes: "min([rank, *_changes]) < 2"
  channels_last: "rank == 4 and 1 in _changes and 3 not in _changes"
  from_one: "any(n == 1 and m > 1 for n, m, s in _pairs)"
  on_boundary: "any(resolved.fragile)"
  float32_misses: "any(resolved.missed)"
  constant_size: "all(i is None or i.constant for i in inputs[1:])"
  empty: "X.size == 0"
glossary:
  has_mode: the node states its mode
  rank: the number of axes of the input
  integer: the dtype is an integer type
  enlarges: a scale is above 1
  fractional_size: input times scale is not the output's size
  whole_scales: every scale is an integer
  scaled_to_same_size: an axis keeps its size, yet its scale moves its samples
  scaled_to_double: an axis doubles although its scale is not 2
  same_shape: the output has the input's shape
  outer_axes: one of the first two axes is resized
  channels_last: a 4-D input is resized on axis 1 and not on axis 3
  from_one: an axis of one cell grows
  on_boundary: a coordinate lies exactly on a boundary, over which float32 rounding can tip it
  float32_misses: the formula, in plain float32, tips a coordinate over a boundary
  constant_size: scales, sizes and roi are initializers
  empty: the input has no elements
invalid:
  mode_known:
    attributes: {mode: "'area'"}
    says:
      - 'Three interpolation modes: "nearest" (default), "linear" and "cubic".'
      - "Three interpolation modes: nearest (default), linear and cubic."
      - "Two interpolation modes: nearest (default), and linear"
  scales_per_axis:
    inputs: {scales: {value: [1, 2, 2]}}
    says: The number of elements of 'scales' should be the same as the rank of input 'X'
