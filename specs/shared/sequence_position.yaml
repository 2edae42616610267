# An operator that takes a position in a sequence. `highest` is the last one that it allows.
use: [sequence]
axes:
  place: [middle, first, last]
  negative: {values: [false, true], form: true}
  position_dtype: {values: [int64, int32], once: [int32], form: true}
let:
  index: "0 if place == 'first' else highest if place == 'last' else 1"
  counted: "index - count if negative else index"
require: ["place != 'middle' or count > 2", "not negative or index < count", "highest >= 0"]
inputs:
  position: {value: counted, dtype: position_dtype, constant: either}
traits:
  negative_position: "position is not None and position.min < 0"
  constant_position: "position is None or position.constant"
  int32_position: "position is not None and position.dtype == 'int32'"
  at_front: "position is not None and resolved.index == 0"
glossary:
  negative_position: the position counts from the back
  constant_position: the position is not fed at run time
  int32_position: the position is an int32
  at_front: the position is that of the first tensor
invalid:
  position_in_range:
    set: {counted: 4}
    says:
      - Accepted range for 'position' is in `[-n, n - 1]`, where `n` is the number of tensors in 'input_sequence'.
      - Accepted range for 'position' is in `[-n, n]`, where `n` is the number of tensors in 'input_sequence'.
  position_before_first:
    constraint: position_in_range
    set: {counted: -4}
    says:
      - Accepted range for 'position' is in `[-n, n - 1]`, where `n` is the number of tensors in 'input_sequence'.
      - Accepted range for 'position' is in `[-n, n]`, where `n` is the number of tensors in 'input_sequence'.
