op: Unique
use: [moving, along, moving_along]
axes:
  rank: {values: [1, 2, 3], usual: 2, form: true}
  length: {values: [9, 1], form: true}
  others: {values: {plain: [2, 2, 1], unit: [1, 1, 1]}, form: true}
  contents: {values: [repeated, distinct, large], form: true}
  flat: [true, false]
  ordered: [1, 0]
  extras: {values: [all, none, counts, inverse], form: true}
random: {others: {low: 1, high: 2, count: 3}}
inputs:
  X: {shape: dims, data: contents}
outputs:
  indices: {when: "extras == 'all'"}
  inverse_indices: {when: "extras in ['all', 'inverse']"}
  counts: {when: "extras in ['all', 'counts']"}
attributes:
  axis: "None if flat else counted"
  sorted: ordered
traits:
  _length: "X.size if axis is None else X.shape[axis]"
  has_axis: "axis is not None"
  negative_axis: "has_axis and axis < 0"
  first_axis: "axis in [0, -rank]"
  last_axis: "axis in [-1, rank - 1]"
  repeats: "resolved.ties"
  has_indices: "indices is not None and indices.shape is not None"
  has_inverse: "inverse_indices is not None and inverse_indices.shape is not None"
  has_counts: "counts is not None"
glossary:
  has_axis: whole subtensors are compared
  repeats: a value or a subtensor occurs twice
  has_indices: the node returns the first occurrences
  has_inverse: the node returns inverse_indices
  has_counts: the node returns the counts
sweeps:
  # Each set of optional outputs, by the bits of a number.
  results:
    cross: {flat: all, ordered: all}
    choices: {subset: [1, 3, 5, 6]}
    outputs: {indices: "subset % 2", inverse_indices: "subset // 2 % 2", counts: "subset // 4"}
    ladder: false
    cases: 8
    open_cases: 0
    rerun_cases: 0
  sizes:
    sizes: {inner: null, outer: null}
    cross: {dtype: [float32, int64, int8, float64], flat: all, ordered: all, extras: [all, counts]}
    choices:
      # With few values the counts grow large, and with many the indices do.
      variety: [few, hundreds, many]
      inner: [1, 2, 19]
    let: {outer: 1, contents: "'repeated' if variety == 'few' else 'mixed'"}
    patterns: {X: "pattern('backward_indices', 300) if variety == 'hundreds' else None"}
    values:
      telling: {X: [powers, ends, below_zero, inf_last, smallest, near_one]}
    require: ["length * inner < 80000"]
    cost: "6 * length * inner"
    cases: 12
    layers:
      one_value: {frame: vector, variety: few, length: 70001, patterns: {X: equal=3}}
      all_differ: {frame: vector, variety: many, length: 70001, ordered: 0}
