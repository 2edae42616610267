op: LpNormalization
use: [tensor, values, along, reduce_variances, reduce_shapes]
axes:
  p: [2, 1]
  contents: {values: [mixed, sparse], form: true}
inputs:
  input: {shape: dims, data: contents}
attributes: {p: p}
traits:
  zero_norm: "resolved.zero_norm"
glossary:
  zero_norm: a whole line is zero
invalid:
  axis_in_range: null
  p_known:
    attributes: {p: 3}
    says: The order of the normalization, only 1 or 2 are supported.
sweeps:
  rows:
    cross: {p: all}
    layers:
      equal_terms: {frame: vector, length: 262151, patterns: {input: equal=0.7}}
  strided: {cross: {p: all}, cases: 10}
  row_values:
    cross: {p: all}
    values:
      spreads: {input: [equal=0, thousands, square_limit, square_underflow, smallest, largest]}
