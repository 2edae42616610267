op: ConcatFromSequence
use: [sequence, sequence_runs]
smoke: [boundary, stacks, place]
axes:
  tensors: null
  count: {values: [3, 1], form: true}
  stacks: [0, 1]
  rank: {values: [2, 1, 3, 0], once: [0], form: true}
  place: [first, last, middle]
  negative: {values: [false, true], form: true}
  lengths: {values: {equal: [2, 2, 2], ragged: [2, 1, 4], empty: [2, 0, 1]}, once: [empty], form: true}
  stated: {values: [false, true], form: true}
let:
  axes: "rank + stacks"
  at: "0 if place == 'first' else axes - 1 if place == 'last' else 1"
  others: [3, 2, 4]
  tensors: "[[n if a == at and not stacks else others[a] for a in range(rank)] for n in lengths]"
require: ["axes > 0", "place != 'middle' or axes > 2", "not stacks or lengths == [2, 2, 2]"]
random:
  count: {low: 1, high: 12}
attributes:
  axis: "at - axes if negative else at"
  new_axis: stacks
traits:
  empty_sequence: null
  negative_axis: "resolved.given_axis < 0"
  first_axis: "resolved.axis == 0"
  last_axis: "resolved.axis == len(outputs[0].shape) - 1"
glossary:
  negative_axis: the axis counts from the back
  first_axis: the axis is the outermost of the result
  last_axis: the axis is the innermost of the result
invalid:
  axis_in_range:
    attributes: {axis: 2}
    says: Accepted range in `[-r, r - 1]`, where `r` is the rank of input tensors.
  shapes_match:
    set: {shapes: [[2, 3], [2, 2]]}
    says: All input tensors must have the same shape, except for the dimension size of the axis to concatenate on.
sweeps:
  runs:
    let: {tensors: "[[rows, 3]] + [[rows + 1 - stacks, 3]] + [[rows, 3]]"}
