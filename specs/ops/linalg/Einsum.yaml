op: Einsum
use: [tensor]
axes:
  dtype: {values: onnx, once: [uint8, int8, int16, uint16, uint32, uint64, bfloat16, float16, int32], form: true}
  kind:
    values:
      product: {equation: "ij,jk->ik", shapes: [[3, 4], [4, 2]]}
      implicit: {equation: "kj,ji", shapes: [[3, 4], [4, 2]]}
      batched: {equation: "bij, bkj -> bik", shapes: [[2, 3, 4], [2, 5, 4]]}
      heads: {equation: "bhqd,bkhd->bqhk", shapes: [[2, 2, 3, 4], [2, 5, 2, 4]]}
      ellipsis: {equation: "...ij,...jk->...ik", shapes: [[2, 1, 3, 4], [1, 3, 4, 2]]}
      inner_ellipsis: {equation: "i...j,j->...i", shapes: [[3, 2, 4], [4]]}
      implicit_ellipsis: {equation: "j...i", shapes: [[3, 2, 4]]}
      transpose: {equation: "ijk->kij", shapes: [[2, 3, 4]]}
      upper_case: {equation: "aB", shapes: [[2, 3]]}
      sum: {equation: "ij->j", shapes: [[3, 4]]}
      total: {equation: "ij->", shapes: [[3, 4]]}
      trace: {equation: "ii", shapes: [[3, 3]]}
      diagonal: {equation: "iji->ji", shapes: [[3, 2, 3]]}
      dot: {equation: "i,i", shapes: [[19], [19]]}
      outer: {equation: "i,j->ji", shapes: [[3], [4]]}
      lone_sum: {equation: "ij,k->ik", shapes: [[3, 4], [2]]}
      scalar: {equation: ",ij->ij", shapes: [[], [2, 3]]}
      three: {equation: "ij,jk,kl->il", shapes: [[2, 3], [3, 4], [4, 2]]}
      empty: {equation: "ij,jk->ik", shapes: [[2, 0], [0, 3]]}
    form: true
inputs:
  Inputs: {shape: shapes, data: small}
attributes: {equation: equation}
traits:
  operands: "len(inputs)"
  implicit: "'->' not in equation"
  ellipsis: "'...' in equation"
  sums: "resolved.summed > 0"
glossary:
  operands: the number of inputs
  implicit: the equation names no output
  ellipsis: the equation has an ellipsis
  sums: a letter is summed over
invalid:
  term_per_operand: {attributes: {equation: "'ij->ji'"}}
  letter_has_one_size: {set: {shapes: [[3, 4], [3, 2]]}}
