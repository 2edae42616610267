op: com.microsoft.FusedMatMul
declare:
  sources:
    - https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FusedMatMul
    - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/core/providers/cpu/math/matmul_helper.h
    - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/core/providers/cpu/math/matmul.cc
  types: {T: [float32, float16, float64, bfloat16]}
  attributes:
    alpha: {type: float, default: 1.0, meaning: The product is multiplied by this.}
    transA: {type: int, default: 0, meaning: Whether the last two axes of A are swapped. A vector stays as it is.}
    transB: {type: int, default: 0, meaning: Whether the last two axes of B are swapped. A vector stays as it is.}
    transBatchA: {type: int, default: 0, meaning: "Whether the first axis of A moves behind its batch axes, before transA applies."}
    transBatchB: {type: int, default: 0, meaning: "Whether the first axis of B moves behind its batch axes, before transB applies."}
  inputs:
    A: {type: T, meaning: The left operand of numpy.matmul.}
    B: {type: T, meaning: The right operand of numpy.matmul.}
  outputs: {Y: {type: T}}
use: [options, folding]
axes:
  stacks:
    values:
      batched: {left: [2], right: [2]}
      heads: {left: [2, 3], right: [2, 3]}
      broadcast: {left: [2, 1], right: [1, 3]}
      plain: {left: [], right: []}
      shared_right: {left: [2], right: []}
    form: true
  # Rows, terms and columns.
  size: {values: {plain: [3, 4, 5], square: [2, 2, 2]}, form: true}
  alpha: [1.0, 0.125, -1.5]
  transA: [0, 1]
  transB: [0, 1]
  transBatchA: [0, 1]
  transBatchB: [0, 1]
  constants: {values: [false, true], form: true}
cross:
  - {transA: [0, 1], transB: [0, 1], transBatchA: [0, 1], transBatchB: [0, 1], stacks: [heads]}
let:
  a_sides: "reversed(size[:2]) if transA else size[:2]"
  b_sides: "reversed(size[1:]) if transB else size[1:]"
  left_shape: "size[1:2] if left is None else a_sides[:1] + left + a_sides[1:] if transBatchA else left + a_sides"
  right_shape: "size[1:2] if right is None else b_sides[:1] + right + b_sides[1:] if transBatchB else right + b_sides"
require:
  - "not (transBatchA or transBatchB) or stacks in ['batched', 'heads', 'broadcast']"
random:
  size: {low: 1, high: 20, count: 3}
inputs:
  A: {shape: left_shape, data: small}
  B: {shape: right_shape, data: small, constant: constants}
attributes: {alpha: alpha, transA: transA, transB: transB, transBatchA: transBatchA, transBatchB: transBatchB}
traits:
  right_rank: "len(B.shape)"
  stacks_broadcast: "resolved.left[:-2] != resolved.right[:-2]"
  constant_right: "B.constant"
glossary:
  right_rank: the number of axes of the right operand
  stacks_broadcast: the operands differ in their batch axes
  constant_right: the right operand is an initializer
invalid:
  inner_sizes_match:
    set: {right_shape: [2, 3, 5]}
    says: Matrix product that behaves like numpy.matmul
  shapes_broadcast:
    set: {right_shape: [3, 4, 5]}
    says: Matrix product that behaves like numpy.matmul
sizes:
  rows: {measure: "resolved.left[-2]", counts: rows, most: 600}
  terms: {measure: "resolved.left[-1]", counts: terms in each sum, usual: 4, most: 4100}
  columns: {measure: "resolved.right[-1] if right_rank > 1 else None", counts: columns, usual: 5, most: 4100}
sweeps:
  blocks:
    sizes: {terms: {}, columns: {}, rows: {}}
    cross:
      dtype: [float32, float16, float64]
      stacks: [batched, shared_right, plain, heads]
      transA: all
      transB: all
      transBatchA: all
      transBatchB: all
      constants: all
    # The scores of attention are the product that is fused most often.
    pick: {alpha: 0.125}
    let: {size: "[rows, terms, columns]"}
    cost: "prod(left_shape) + prod(right_shape) + prod(left) * rows * columns * (2 + terms / 100)"
    limit: 100000
    cases: 24
    open_cases: 6
    rerun_cases: 3
    along: {A: "[-1]", B: "[-1]"}
    values:
      special_left: {A: [nan_last]}
      special_right: {B: [inf_last]}
      equal: {A: [equal=0.7], B: [equal=0.3]}
    layers:
      bert_scores: {stacks: heads, left: [1, 4], right: [1, 4], rows: 128, terms: 64, columns: 128, transB: 1}
      minilm_scores: {stacks: heads, left: [1, 12], right: [1, 12], rows: 37, terms: 32, columns: 37, alpha: 0.17677669}
      sequence_first_scores: {left: [3], right: [3], rows: 197, terms: 64, columns: 197, transB: 1, transBatchA: 1, transBatchB: 1}
      tied_logits: {stacks: shared_right, left: [1], rows: 1, terms: 64, columns: 4099, transB: 1, alpha: 1.0, constants: true}
  # A constant matrix is packed ahead of time, as it is stored or transposed.
  packed:
    cross: {dtype: [float32, float64], stacks: [shared_right, plain], transA: all, transB: all}
    pick: {constants: true, alpha: -1.5}
    let: {size: [5, 35, 18]}
    ladder: false
    cases: 10
    open_cases: 0
    rerun_cases: 0
  # Vectors, and operands of different ranks, whose batch axes cannot be transposed.
  ranks:
    cross: {dtype: [float32, float64], transA: all, transB: all, constants: all}
    pick: {alpha: -1.5}
    choices:
      pairing:
        shared_left: {left: [], right: [3]}
        lower_right: {left: [2, 3], right: [3]}
        one_right: {left: [3], right: [1]}
        vector_matrix: {left: null, right: []}
        matrix_vector: {left: [], right: null}
        vector_stack: {left: null, right: [2]}
        stack_vector: {left: [2], right: null}
        vectors: {left: null, right: null}
    ladder: false
    cases: 40
    open_cases: 0
    rerun_cases: 0
  edges:
    cross: {stacks: [heads, plain, shared_right], transA: all, transB: all, transBatchA: all, transBatchB: all, constants: all}
    pick: {alpha: -1.5}
    choices:
      size: {no_rows: [0, 3, 2], no_terms: [2, 0, 3], no_columns: [2, 3, 0], outer: [3, 1, 4], column: [3, 4, 1], row: [1, 4, 3]}
    ladder: false
    cases: 30
    open_cases: 0
    rerun_cases: 0
