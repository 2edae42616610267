op: Unique
use: [moving, along]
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
