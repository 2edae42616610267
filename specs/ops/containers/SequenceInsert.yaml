op: SequenceInsert
use: [sequence_position, sequence_runs]
axes:
  place: [middle, first, last, unstated]
let: {highest: count}
require: ["place != 'unstated' or not negative and position_dtype == 'int64' and position_constant"]
inputs:
  tensor: {shape: "tensors[1]", data: distinct}
  position: {value: counted, dtype: position_dtype, constant: either, when: "place != 'unstated'"}
traits:
  has_position: "position is not None"
  behind_last: "position is not None and resolved.index == len(inputs[0].shapes)"
glossary:
  has_position: the position is given
  behind_last: the position is the length of the sequence
sweeps:
  runs:
    cross: {position_constant: all}
    pick: {position_constant: false}
