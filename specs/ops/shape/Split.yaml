op: Split
use: [moving, along, moving_along, moving_types, shape_parts, split_layers, folding]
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
  parts_fill_axis:
    pick: {parts: listed}
    set: {sizes: [2, 2, 1]}
    since: 13
    says: Sum of the values must be equal to the dim value at 'axis' specified.
sizes:
  part: {measure: "max(resolved.sizes)", counts: elements along the axis in the longest part, usual: 4, most: 4100, also: [40001]}
  count: {measure: "len(resolved.sizes)", counts: outputs, usual: 3, least: 2, most: 33, also: [64]}
sweeps:
  sizes:
    sizes: {length: null, part: {}, count: {}, inner: {most: 280}, outer: {most: 70}}
    cross: {constants: all, opset: [18, 13, 11]}
    choices:
      # Each of the three lists fills the same axis, so that a later run can take another.
      shares: [rising, falling, stated, equal, short_last]
    let:
      moved: "[0 if shares == 'stated' or i == count - 1 - i else part // 2 * (1 if 2 * i < count else -1) for i in range(count)]"
      sizes: "None if shares in ['equal', 'short_last'] else [part + (n if shares == 'falling' else -n) for n in moved]"
      length: "sum(sizes) if sizes else part * count - min(part - 1, count - 1) * (shares == 'short_last')"
    cost: "count * (2 * lanes * part + 200)"
    cases: 22
    open_cases: 5
    rerun_cases: 4
  positions:
    let: {length: "sum(lengths)", sizes: lengths}
  types:
    pick: {parts: listed, place: middle}
