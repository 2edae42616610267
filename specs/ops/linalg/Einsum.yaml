op: Einsum
use: [tensor, einsum_layers]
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
  _letters: "[[c for c in term if c != '.'] for term in resolved.subscripts]"
  _all: "[c for term in _letters for c in term]"
  _holders: "[[c, sum(c in term for term in _letters)] for c in _all]"
  _places: "[min(i for i in range(len(_all)) if _all[i] == c) for c in resolved.output]"
  _stacks: >-
    [t.shape[start:start + len(resolved.stack)] for t, term in zip(inputs, resolved.subscripts)
    for start in [i for i in range(len(term)) if term[i] == '.'][:1]]
  diagonal: "any(term[i] in term[:i] for term in _letters for i in range(len(term)))"
  lone_sum: "any(n == 1 and c not in resolved.output for c, n in _holders)"
  contracts: "any(n > 1 and c not in resolved.output for c, n in _holders)"
  batch_letter: "any(n > 1 and c in resolved.output for c, n in _holders)"
  transposes: "_places != sorted(_places)"
  upper_case: "any(c < 'a' for c in _all)"
  spaces: "' ' in equation"
  ellipsis_rank: "len(resolved.stack) if ellipsis else None"
  inner_ellipsis: "any('.' in term and term[0] != '.' for term in resolved.subscripts)"
  stacks_broadcast: "any(stack != resolved.stack for stack in _stacks)"
  scalar_operand: "any(t.shape == [] for t in inputs)"
  unit_axis: "any(1 in t.shape for t in inputs)"
  empty_operand: "any(t.size == 0 for t in inputs)"
  output_rank: "len(Output.shape)"
  constant_operand: "inputs[-1].constant"
glossary:
  operands: the number of inputs
  implicit: the equation names no output
  ellipsis: the equation has an ellipsis
  sums: a letter is summed over
  diagonal: a letter stands twice in one term
  lone_sum: a letter that one operand alone has is summed over
  contracts: a letter that several operands have is summed over
  batch_letter: a letter that several operands have stays in the output
  transposes: the output has its letters in another order than the inputs
  upper_case: the equation has a capital letter
  spaces: the equation has spaces
  ellipsis_rank: the number of axes that the ellipsis stands for
  inner_ellipsis: an ellipsis follows a letter in an operand's term
  stacks_broadcast: the operands differ in the sizes under the ellipsis
  scalar_operand: an operand has no axes
  unit_axis: an operand has an axis of size 1
  empty_operand: an operand has no elements
  output_rank: the number of axes of the result
  constant_operand: the operands after the first are initializers
invalid:
  term_per_operand:
    attributes: {equation: "'ij->ji'"}
    says: Each term corresponds to an operand tensor
sizes:
  terms: {measure: resolved.terms, counts: terms in each sum, usual: 4}
  results: {measure: Output.size, counts: results}
sweeps:
  one_operand:
    choices: {number: 108}
    let: &generated {equation: made.equation, shapes: made.shapes, made: "einsum(1, number)"}
    ladder: false
    cases: 1
    rerun_cases: 0
  grammar:
    sizes: {length: {most: 7}}
    cross: {dtype: [float32, int64, float64]}
    # The numbers go on from those above, and each seed draws other ones.
    choices: {count: {one: 1, two: 2, two_more: 2, three: 3}, number: 16, page: 16, constants: [false, true]}
    let: {<<: *generated, made: "einsum(count, 108 + 16 * page + number, length)"}
    inputs: {Inputs: {constant: constants}}
    ladder: false
    cases: 176
    open_cases: 24
  blocks:
    sizes: {terms: {}, rows: {most: 300}, columns: {usual: 5, most: 300}, batch: {usual: 2, most: 12}}
    cross: {dtype: [float32, float16, float64, int32]}
    choices:
      form: &forms
        product: {equation: "ik,kj->ij", parts: [ik, kj]}
        scores: {equation: "bik,bjk->bij", parts: [bik, bjk]}
        heads_inside: {equation: "ibk,jbk->bji", parts: [ibk, jbk]}
        projection: {equation: "...k,kj->...j", parts: [bik, kj]}
        two_sums: {equation: "ibk,kbj->ij", parts: [ibk, kbj]}
        row_dots: {equation: "bik,bik->bi", parts: [bik, bik]}
        bilinear: {equation: "ib,jbk,ik->ij", parts: [ib, jbk, ik]}
        sum: {equation: "ikj->ji", parts: [ikj]}
        diagonal: {equation: "bii->ib", parts: [bii]}
        outer_diagonal: {equation: "kjk->jk", parts: [kjk]}
      constants: [false, true]
    let:
      shapes: "[[terms if c == 'k' else rows if c == 'i' else columns if c == 'j' else batch for c in part] for part in parts]"
    inputs: {Inputs: {constant: constants}}
    cost: "sum(prod(shape) for shape in shapes) + batch * rows * columns * (1 + terms / 20)"
    cases: 16
    values:
      special: {first: [nan_last, inf_middle]}
      wide_integers: {first: [powers_to=24]}
  # One letter has no element, or one.
  edges:
    choices: {form: *forms, letter: [k, i, j, b], length: [0, 1]}
    require: ["any(letter in part for part in parts)"]
    let:
      shapes: "[[length if c == letter else 4 if c == 'k' else 3 if c == 'i' else 5 if c == 'j' else 2 for c in part] for part in parts]"
    ladder: false
    cases: 56
    rerun_cases: 0
