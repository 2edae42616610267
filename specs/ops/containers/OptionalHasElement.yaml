op: OptionalHasElement
use: [optional]
axes:
  given: {values: [optional, bare, left_out], once: [left_out], form: true}
require: ["given == 'optional' or opset >= 18 and filled"]
inputs:
  input:
    shape: "sizes if filled else None"
    wrap: "['optional'] * (given == 'optional') + inner"
    data: distinct
    when: "given != 'left_out'"
traits:
  optional_input: "input is not None and input.optional"
glossary:
  optional_input: the input is an optional, and no bare tensor or sequence
