# Two tensors that broadcast against each other.
use: [tensor, values]
axes:
  pairing:
    values:
      same: {left: [5, 7], right: [5, 7]}
      scalar_right: {left: [5, 7], right: []}
      scalar_left: {left: [], right: [5, 7]}
      row: {left: [2, 3, 7], right: [7]}
      both: {left: [3, 1, 5], right: [4, 1]}
      channel: {left: [2, 3, 4, 5], right: [3, 1, 1]}
      column_left: {left: [5, 1], right: [5, 7]}
      more_axes_right: {left: [7], right: [1, 1, 1]}
      deep: {left: [2, 1, 3, 1, 2], right: [1, 2, 1, 3, 2]}
      scalars: {left: [], right: []}
      empty: {left: [0, 3], right: [1, 3]}
    once: [channel, column_left, more_axes_right, deep, scalars, empty]
    form: true
  contents: {values: [plain, ties, large, edge], form: true}
  constant: {values: [false, true], form: true}
let:
  edge: "'special' if 'float' in dtype else 'extreme'"
  ties: "'halves' if 'float' in dtype else 'repeated'"
  left_data: "'small' if contents == 'plain' else ties if contents == 'ties' else edge if contents == 'edge' else 'large'"
  right_data: left_data
traits:
  _shapes: "[t.shape for t in inputs]"
  _inner: "outputs[0].shape"
  unsigned: "'uint' in dtype"
  broadcasts: "any(shape != _inner for shape in _shapes)"
  first_broadcasts: "_shapes[0] != _inner"
  all_broadcast: "all(shape != _inner for shape in _shapes)"
  single_first: "inputs[0].size == 1"
  single_last: "inputs[-1].size == 1"
  ranks_differ: "any(len(shape) != len(_inner) for shape in _shapes)"
  output_rank: "len(_inner)"
  constant_last: "inputs[-1].constant"
  finite: "all(t.finite for t in inputs)"
  negative_last: "inputs[-1].min < 0"
  _bits: "8 if dtype == 'int8' else 16 if dtype == 'int16' else 32 if dtype == 'int32' else 64"
  lowest_last: "'float' not in dtype and inputs[-1].min == -(2 ** (_bits - 1))"
  more_axes_last: "len(_shapes[-1]) > len(_shapes[0])"
glossary:
  unsigned: the dtype is an unsigned integer type
  broadcasts: an input is broadcast
  first_broadcasts: the first input is broadcast
  all_broadcast: no input has the output's shape
  single_first: the first input has one element
  single_last: the last input has one element
  ranks_differ: the inputs differ in their number of axes
  output_rank: the number of axes of the output
  constant_last: the last input is an initializer
  finite: no input holds NaN or infinity
  negative_last: the last input holds a value below zero
  lowest_last: the last input holds the lowest value of a signed integer type
  more_axes_last: the last input has more axes than the first
invalid:
  shapes_broadcast:
    set: {left: [2, 3], right: [2]}
    says:
      - This operator supports **multidirectional (i.e., Numpy-style) broadcasting**
      - This operator supports **multidirectional (i.e., NumPy-style) broadcasting**
      - tensor slope should be unidirectional broadcastable to input tensor X
pinned:
  # Among the pairings, a lone element beside a vector always comes with more axes.
  lone_beside_vector: {depth: standard, set: {left: [7], right: [1]}}
  scalar_beside_volume: {depth: standard, set: {left: [2, 3, 5], right: []}}
