op: LpNormalization
use: [tensor, values, along]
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
  p_known: {attributes: {p: 3}}
