# An operator that works along one axis, `at`, of a tensor of the shape `dims`.
axes:
  rank: {values: [1, 2, 3, 4], usual: 3, form: true}
  place: [last, first, middle]
  negative: {values: [false, true], form: true}
  length: {values: [4, 1, 37], form: true}
  others: {values: {plain: [3, 2, 3, 2], unit: [1, 2, 1, 1], empty: [0, 2, 0, 1]}, once: [empty], form: true}
  stated: {values: [false, true], form: true}
let:
  at: "0 if place == 'first' else rank - 1 if place == 'last' else 1"
  counted: "at - rank if negative else at"
  dims: "[length if a == at else others[a] for a in range(rank)]"
require:
  - "place != 'middle' or rank > 2"
random:
  length: {low: 1, high: 40}
  others: {low: 1, high: 5, count: 4}
attributes:
  axis: counted
traits:
  _length: "inputs[0].shape[resolved.axis]"
  negative_axis: "resolved.given_axis < 0"
  first_axis: "resolved.axis == 0"
  last_axis: "resolved.axis == rank - 1"
  unit_axis: "_length == 1"
  long_axis: "_length >= 16"
glossary:
  negative_axis: the axis counts from the back
  first_axis: the axis is the outermost
  last_axis: the axis is the innermost
  unit_axis: the axis has one element
  long_axis: the axis has 16 elements or more
invalid:
  axis_in_range:
    attributes: {axis: 7}
    says:
      - Accepted range is [-rank, rank-1]
      - Accepted range is [-r, r-1]
      - If rank(X) is r, axis' allowed range is [-r, r).
      - axis must be in [-rank, rank-1].
      - Must be in [-rank(X), rank(X)-1].
