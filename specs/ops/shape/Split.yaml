op: Split
use: [moving, along]
axes:
  length: null
  parts:
    values:
      equal: {length: 6, count: 3, sizes: null}
      remainder: {length: 7, count: 3, sizes: null}
      short_last: {length: 10, count: 4, sizes: null}
      listed: {length: 7, count: 3, sizes: [2, 4, 1]}
      gap: {length: 5, count: 3, sizes: [2, 0, 3]}
      single: {length: 4, count: 1, sizes: [4]}
    form: true
  constants: {values: [true, false], form: true}
random: {length: null}
require: ["opset >= 18 or sizes is not None or length % count == 0", "count > 0"]
inputs:
  input: {shape: dims, data: contents}
  split: {value: sizes, when: "opset >= 13 and sizes is not None", constant: constants}
outputs:
  outputs: {count: "len(sizes) if sizes else count"}
attributes:
  split: "sizes if opset < 13 else None"
  num_outputs: "count if opset >= 18 and sizes is None else None"
traits:
  listed: "len(inputs) > 1 or split is not None"
  uneven: "min(resolved.sizes) != max(resolved.sizes)"
  empty_part: "0 in resolved.sizes"
  single_part: "len(resolved.sizes) == 1"
  constant_split: "all(t.constant for t in inputs[1:])"
glossary:
  listed: the sizes of the parts are given
  uneven: the parts differ in size
  empty_part: a part has no elements along the axis
  single_part: there is one output
  constant_split: the sizes are not fed at run time
invalid:
  parts_fill_axis: {pick: {parts: listed}, set: {sizes: [2, 2, 1]}}
