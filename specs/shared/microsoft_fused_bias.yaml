# Gelu after a bias along the last axis. Kernels then work row by row.
use: [microsoft_fused_gelu]
axes:
  size:
    values: {matrix: [5, 7], tokens: [2, 3, 5], square: [3, 3, 3, 3], short: [3], column: [5, 1], empty: [0, 3], empty_rows: [3, 0]}
    once: [short, column, empty, empty_rows]
    form: true
  contents: {values: [mixed, halves, large, special], form: true}
  constants: {values: [true, false], form: true}
inputs:
  second: {shape: "size[-1:]", constant: constants}
traits:
  constant_bias: "len(inputs) > 1 and inputs[1].constant"
glossary:
  constant_bias: the bias is an initializer
sizes:
  row_length: {measure: "inputs[0].shape[-1]", counts: elements in each row, most: 4100}
sweeps:
  rows:
    sizes: {row_length: {}, rows: {most: 300}}
    cross: {dtype: [float32, float16], constants: all}
    let: {size: "[1, rows, row_length]"}
    limit: 20000
    cases: 4
    values:
      special_bias: {second: [nan_last, inf_first]}
