# An operator that runs subgraphs. They declare `$dtype$shape` for a tensor of the shape `dims`.
# Most bodies only move or negate values, so that a verdict is about the control flow.
use: [nested]
axes:
  # It comes after the axes that decide whether there are containers, or it would decide those.
  boundary: null
  dtype: {values: [float32, int64, float16, int32], once: [float16, int32], form: true}
  declared: {values: [sized, open], form: true}
  outer_constant: {values: [false, true], form: true}
let:
  shape: "dims if declared == 'sized' else [None] * len(dims)"
  any_shape: "[None] * len(dims)"
tensors:
  a: {shape: dims, data: small, constant: outer_constant}
  b: {shape: dims, data: small}
  flag: {value: false, dtype: bool, constant: false}
subgraphs:
  # Two branches inside another subgraph, which has computed `own`.
  inner_then: () => ($dtype$shape picked) { picked = Identity(a) }
  inner_else: () => ($dtype$shape picked) { picked = Neg(own) }
traits:
  outer_names: "any(len(g.outer) > 0 for g in _graphs)"
  nested: "any(op in ['If', 'Loop', 'Scan'] for g in _graphs for op in g.ops)"
  initializers: "any(g.constants > 0 for g in _graphs)"
  sized: "all(g.sized for g in _graphs)"
  output_count: "len(outputs)"
glossary:
  outer_names: a subgraph reads a name from outside
  nested: a subgraph has subgraphs of its own
  initializers: a subgraph has initializers
  sized: the subgraphs declare every size of their outputs
  output_count: the number of outputs
