use: [options, values]
axes:
  dtype: {values: onnx, once: [uint32, uint64, bfloat16], form: true}
  rank: {values: [0, 1, 2, 3, 4], usual: 3, once: [0], form: true}
  over: [last, first, middle, apart, all, absent, none]
  negative: {values: [false, true], form: true}
  keepdims: [1, 0]
  noop: [0, 1]
  size:
    values: {plain: [3, 2, 4, 2], unit: [1, 3, 1, 1], long: [2, 1, 19, 2], empty: [0, 2, 0, 1]}
    rare: [empty]
    form: true
  contents: {values: [plain, edge], form: true}
  constants: {values: [true, false], form: true}
let:
  first_with_input: 18
  by_input: "opset >= first_with_input"
  chosen: >-
    [rank - 1] if over == 'last' else [0] if over == 'first' else [1] if over == 'middle'
    else [2, 0] if over == 'apart' else range(rank) if over == 'all' else []
  listed: "[a - rank if negative else a for a in chosen]"
  plain: "'small'"
  edge: "'special' if 'float' in dtype else 'large'"
require:
  - "rank >= (3 if over in ['middle', 'apart'] else 0 if over in ['absent', 'none'] else 1)"
  - "by_input or over != 'none'"
  - "opset >= 13 or (rank > 0 and size[0] > 0)"
random:
  size: {low: 1, high: 6, count: 4}
inputs:
  data: {shape: "size[:rank]", data: "plain if contents == 'plain' else edge"}
  axes: {value: listed, when: "by_input and over != 'absent'", constant: constants}
attributes:
  axes: "listed if listed and not by_input else None"
  keepdims: keepdims
  noop_with_empty_axes: noop
traits:
  has_axes: "resolved.given_axes is not None"
  no_axis_named: "not resolved.given_axes"
  reduced_axes: "len(resolved.axes)"
  negative_axes: "min(resolved.given_axes or [0]) < 0"
  all_axes: "len(resolved.axes) == rank"
  first_axis: "0 in resolved.axes"
  last_axis: "rank - 1 in resolved.axes"
  single_term: "resolved.terms == 1"
  no_terms: "resolved.terms == 0"
  many_terms: "resolved.terms >= 16"
  constant_axes: "all(t.constant for t in inputs[1:])"
glossary:
  has_axes: axes is given
  no_axis_named: axes is absent or empty
  reduced_axes: how many axes are reduced
  negative_axes: an axis counts from the back
  all_axes: every axis is reduced
  first_axis: the outermost axis is reduced
  last_axis: the innermost axis is reduced
  single_term: each result has one term
  no_terms: each result is over an empty set
  many_terms: each result has 16 terms or more
  constant_axes: the axes are not fed at run time
invalid:
  axes_in_range: {set: {listed: [5]}}
ops:
  ReduceSum:
    let: {first_with_input: 13}
  ReduceL1:
  ReduceL2:
    let: &without_large {edge: "'special' if 'float' in dtype else 'sparse'"}
  ReduceSumSquare: {let: *without_large}
  ReduceProd: {let: *without_large}
  ReduceMean:
  ReduceMax:
    let: &extremes {plain: "'distinct'", edge: "'lowest' if 'float' in dtype else 'large'"}
    axes: &signs
      contents: {values: [plain, edge, negative], form: true}
    inputs: &signed
      data: {shape: "size[:rank]", data: "plain if contents == 'plain' else edge if contents == 'edge' else 'negative'"}
  ReduceMin: {let: *extremes, axes: *signs, inputs: *signed}
  ReduceLogSum:
    axes: &floats
      # Opset 28 dropped the integers, of which Log takes none.
      dtype: {values: [float32, float16, float64, bfloat16], once: [bfloat16], form: true}
    let: {plain: "'positive'", edge: "'repeated'"}
  ReduceLogSumExp:
    axes: *floats
    let: {edge: "'large'"}
