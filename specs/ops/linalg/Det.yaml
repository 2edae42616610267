op: Det
use: [tensor]
axes:
  order: {values: [3, 1, 2, 4], form: true}
  stack: {values: {none: [], batched: [3], deep: [2, 2], empty: [0]}, once: [empty], form: true}
  contents: {values: [mixed, sparse], form: true}
inputs:
  X: {shape: "[*stack, order, order]", data: contents}
traits:
  order: "X.shape[-1]"
  has_zero: "X.has_zero"
glossary:
  order: the number of rows of a matrix
  has_zero: the input holds a zero, so that rows may have to be swapped
invalid:
  matrices_are_square:
    inputs: {X: {shape: [2, 3]}}
    says: Det takes one input tensor of shape `[*, M, M]`
sizes:
  matrices: {measure: "prod(X.shape[:-2])", counts: matrices, usual: 2, most: 300}
sweeps:
  # With entries up to 1 in size, float32 holds the determinant of 64 rows.
  blocks:
    sizes: {order: {most: 33, also: [6, 7, 64]}, matrices: {}}
    cross: {dtype: [float32, float64]}
    choices: {contents: [unit, halves]}
    require: ["contents == 'unit' or order <= 24"]
    let: {stack: "[matrices] if matrices > 1 else []"}
    cost: "matrices * order * order * 4"
  # The determinant has the size 1, however small the product of the first pivots is.
  balanced:
    choices: {order: [37, 131, 518]}
    let: {stack: [], contents: "'unit'"}
    patterns: {X: "'orthogonal'"}
    along: {X: "[-1]"}
    cases: 1
    open_cases: 0
    rerun_cases: 0
