op: SequenceMap
use: [sequence, subgraphs]
smoke: [boundary, count]
axes:
  declared: null
  boundary: {values: [tensors, containers], form: true}
  tensors: {values: {alike: [[2, 3], [2, 3], [2, 3]], ragged: [[2, 3], [1, 3], [4, 3]]}, form: true}
  mapping:
    values:
      negate: {further: []}
      with_tensor: {further: [b]}
      with_sequence: {further: [second]}
      two_results: {further: [second, b]}
      with_outer: {further: []}
      with_branch: {further: []}
    form: true
cross: [mapping, count, boundary]
let:
  dims: "tensors[0]"
  declared: "'open'"
require: ["not outer_constant or mapping in ['with_outer', 'with_branch']"]
tensors:
  second: {wrap: [sequence], shape: shapes, data: small}
inputs:
  first: {shape: shapes, data: small}
  additional_inputs: {takes: further}
attributes: {body: mapping}
subgraphs:
  negate: ($dtype$shape x) => ($dtype$shape y) { y = Neg(x) }
  with_tensor: ($dtype$shape x, $dtype$shape w) => ($dtype$shape y) { y = Concat<axis = 0>(x, w) }
  with_sequence: ($dtype$shape x, $dtype$shape w) => ($dtype$shape y) { y = Sub(x, w) }
  two_results: |
    ($dtype$shape x, $dtype$shape v, $dtype$shape w) => ($dtype$shape y, int64[2] sizes) {
      y = Concat<axis = 0>(w, v)
      sizes = Shape(x)
    }
  with_outer: ($dtype$shape x) => ($dtype$shape y) { y = Concat<axis = 0>(a, x) }
  with_branch: |
    ($dtype$shape x) => ($dtype$shape y) {
      own = Identity(x)
      y = If<then_branch = $inner_then, else_branch = $inner_else>(flag)
    }
traits:
  _graphs: "[body]"
  dtype: "inputs[0].dtype"
  rank: "len(inputs[0].shapes[0]) if inputs[0].shapes else 0"
  sized: null
  initializers: null
  empty_tensor: null
  further_tensor: "any(not t.sequence for t in inputs)"
  further_sequence: "any(t.sequence for t in inputs[1:])"
glossary:
  further_tensor: a tensor goes whole to each run of the body
  further_sequence: there is a second input sequence
