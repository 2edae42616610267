op: Gemm
use: [options, product_layers, folding]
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
  constant_a: "A.constant"
  constant_c: "has_c and C.constant"
glossary:
  has_c: C is given
  c_rank: the number of axes of C
  c_column: C has one value for each row
  single_row: the result has one row
  many_terms: each result has 16 terms or more
  no_terms: the inner axis is empty
  constant_b: B is an initializer
  constant_a: A is an initializer
  constant_c: C is an initializer
invalid:
  inner_sizes_match:
    inputs: {B: {shape: [3, 5]}}
    says: The shape of B should be (K, N) if transB is 0, or (N, K) if transB is non-zero.
  shapes_broadcast:
    inputs: {C: {shape: [3]}}
    says:
      - C must be unidirectionally broadcastable to Y.
      - The shape of C should be unidirectional broadcastable to (M, N).
sizes:
  rows: {measure: "prod(Y.shape[:-1])", counts: rows, most: 600}
  terms: {measure: resolved.terms, counts: terms in each sum, usual: 4, most: 4100}
  columns: {measure: "Y.shape[-1]", counts: columns, usual: 5, most: 4100}
sweeps:
  blocks:
    sizes: {terms: {also: [25088]}, columns: {also: [32771]}, rows: {also: [4099]}}
    cross: {dtype: [float32, float16, float64, int32], transA: all, transB: all, constants: all, offset: all, alpha: [1.0, -0.25], beta: [1.0, 0.0, -0.5]}
    # A fully connected layer is exported with its weights transposed.
    pick: {transB: 1}
    let: {size: "[rows, terms, columns]"}
    cost: "terms * (rows + columns) + rows * columns * (3 + terms / 100)"
    limit: 200000
    cases: 112
    open_cases: 12
    rerun_cases: 4
    along: {A: "[-1]", B: "[-1]"}
    values:
      special_left: {A: [nan_last]}
      special_right: {B: [inf_last]}
      special_offset: {C: [nan_last, minus_inf_middle]}
      equal: {A: [equal=0.7], B: [equal=0.3]}
    # B is never a stack.
    layers: {bert_scores: null, vit_context: null, smollm_step_scores: null}
  # Empty and one-element operands, each shape of C, and each operand as the only constant.
  edges:
    cross: {transA: all, transB: all, beta: [1.0, 3.0], alpha: [1.0, 2.0]}
    choices:
      size: {plain: [3, 4, 5], square: [4, 4, 4], no_rows: [0, 3, 2], no_terms: [2, 0, 3], no_columns: [2, 3, 0], single: [1, 1, 1], outer: [3, 1, 4], column: [3, 4, 1], row: [1, 4, 3]}
      # For each axis of C, whether it has the size of the result's.
      spans: {row: [1], scalar: [], one: [0], one_by_one: [0, 0], flat_row: [0, 1], column: [1, 0], full: [1, 1]}
      fixed: [none, A, B, C]
    inputs:
      A: {constant: "fixed == 'A'"}
      B: {constant: "fixed == 'B'"}
      C: {shape: "[n if spanned else 1 for n, spanned in zip(size[::2][2 - len(spans):], spans)]", constant: "fixed == 'C'"}
    ladder: false
    cases: 64
