op: Gemm
use: [options]
axes:
  dtype: {values: onnx, once: [uint32, uint64, bfloat16], form: true}
  size:
    values: {plain: [3, 4, 5], square: [3, 3, 3], row: [1, 7, 3], wide: [5, 35, 18], no_terms: [2, 0, 3], no_rows: [0, 3, 2]}
    once: [no_terms, no_rows]
    form: true
  stack: {values: {none: [], batched: [2]}, once: [batched], form: true}
  transA: [0, 1]
  transB: [0, 1]
  alpha: [1.0, 2.0, -0.25]
  beta: [1.0, 3.0, 0.0, -0.5]
  offset: [row, absent, full, column, scalar]
  constants: {values: [true, false], form: true}
require:
  - "'float' in dtype or min(alpha, beta) >= 0"
  - "stack == [] or opset >= 29"
random:
  size: {low: 1, high: 20, count: 3}
inputs:
  A: {shape: "stack + (reversed(size[:2]) if transA else size[:2])", data: small}
  B: {shape: "reversed(size[1:]) if transB else size[1:]", data: small, constant: constants}
  C:
    shape: "size[2:] if offset == 'row' else size[::2] if offset == 'full' else [size[0], 1] if offset == 'column' else []"
    data: small
    constant: constants
    when: "offset != 'absent'"
attributes: {alpha: alpha, beta: beta, transA: transA, transB: transB}
traits:
  has_c: "C is not None"
  c_rank: "len(C.shape) if has_c else None"
  c_column: "has_c and len(C.shape) == 2 and C.shape[1] < Y.shape[-1]"
  single_row: "prod(Y.shape[:-1]) == 1"
  many_terms: "resolved.terms >= 16"
  no_terms: "resolved.terms == 0"
  constant_b: "B.constant"
glossary:
  has_c: C is given
  c_rank: the number of axes of C
  c_column: C has one value for each row
  single_row: the result has one row
  many_terms: each result has 16 terms or more
  no_terms: the inner axis is empty
  constant_b: B is an initializer
invalid:
  inner_sizes_match: {inputs: {B: {shape: [3, 5]}}}
  shapes_broadcast: {inputs: {C: {shape: [3]}}}
