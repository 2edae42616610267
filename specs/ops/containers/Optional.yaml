op: Optional
use: [optional]
axes:
  typed: {values: [false, true], form: true}
require: ["filled or not typed"]
inputs:
  input: {shape: sizes, wrap: inner, data: distinct, when: filled}
attributes:
  type: "inner + [dtype] if typed or not filled else None"
traits:
  of_sequence: "_value.sequence or type is not None and 'sequence' in type"
