format: 1
optimizer: tico
expectations:
  - pass: dce
    rewrite: dead_code
    when: dead == 'an_input'
    verdict: wrong_shape
    reason: It removes an input that nothing reads, which renumbers the others.
  - pass: simplify-view-ops
    rewrite: [identity, idle_reshape, idle_flatten, transpose_chain]
    verdict: wrong_shape
    reason: An output whose operator is removed takes the name of the tensor before it.
  - pass: eliminate-identity-ops
    rewrite: [idle_slice, transpose_into_product]
    verdict: wrong_shape
    reason: An output whose operator is removed takes the name of the tensor before it.
