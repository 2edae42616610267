op: OptionalGetElement
use: [optional]
smoke: [boundary, element]
axes:
  filled: null
  given: {values: [optional, bare], form: true}
let: {filled: true}
require: ["given == 'optional' or opset >= 18"]
inputs:
  input: {shape: sizes, wrap: "['optional'] * (given == 'optional') + inner", data: distinct}
traits:
  absent: null
  no_elements: "_value.size == 0"
  optional_input: "input.optional"
glossary:
  optional_input: the input is an optional, and no bare tensor or sequence
