op: SequenceErase
use: [sequence_position]
axes:
  count: {values: [3, 1], form: true}
  place: [middle, first, last, unstated]
let: {highest: "count - 1"}
require: ["place != 'unstated' or not negative and position_dtype == 'int64' and position_constant"]
inputs:
  position: {value: counted, dtype: position_dtype, constant: either, when: "place != 'unstated'"}
traits: {has_position: "position is not None"}
glossary: {has_position: the position is given}
