# The shapes of numpy.matmul.
use: [tensor]
axes:
  stacks:
    values:
      plain: {left: [], right: []}
      batched: {left: [2], right: [2]}
      shared_right: {left: [2], right: []}
      shared_left: {left: [], right: [3]}
      broadcast: {left: [2, 1], right: [1, 3]}
      vector_left: {left: null, right: [2]}
      vector_right: {left: [2], right: null}
      vectors: {left: null, right: null}
    once: [vectors]
    form: true
  # Rows, terms and columns.
  size:
    values: {plain: [3, 4, 5], row: [1, 7, 3], wide: [5, 35, 18], outer: [3, 1, 2], no_terms: [2, 0, 3], no_rows: [0, 3, 2]}
    once: [outer, no_terms, no_rows]
    form: true
  constants: {values: [false, true], form: true}
let:
  left_shape: "[size[1]] if left is None else left + size[:2]"
  right_shape: "[size[1]] if right is None else right + size[1:]"
random:
  size: {low: 1, high: 20, count: 3}
traits:
  _right: "inputs[1]"
  right_rank: "len(_right.shape)"
  stacks_broadcast: "inputs[0].shape[:-2] != _right.shape[:-2]"
  single_row: "rank == 1 or inputs[0].shape[-2] == 1"
  many_terms: "inputs[0].shape[-1] >= 16"
  no_terms: "inputs[0].shape[-1] == 0"
  constant_right: "_right.constant"
glossary:
  right_rank: the number of axes of the right operand
  stacks_broadcast: the operands differ in their batch axes
  single_row: the left operand has one row
  many_terms: each result has 16 terms or more
  no_terms: the inner axis is empty
  constant_right: the right operand is an initializer
invalid:
  inner_sizes_match:
    set: {right_shape: [3, 5]}
    says: Matrix product that behaves like [numpy.matmul]
  shapes_broadcast:
    set: {left_shape: [2, 3, 4], right_shape: [3, 4, 5]}
    says: Matrix product that behaves like [numpy.matmul]
