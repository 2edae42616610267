format: 1
optimizer: onnxslim
expectations:
  - pass: FusionConvMul
    rewrite: arithmetic_into_conv
    when: along in ['columns', 'batch', 'a_new_axis']
    verdict: [wrong_value, wrong_shape, refused]
    reason: A factor as long as the channels is taken to lie along them, whatever its axis.
  - pass: FusionConvTransposeMul
    rewrite: arithmetic_into_conv
    when: along in ['columns', 'batch', 'a_new_axis']
    verdict: [wrong_value, wrong_shape, refused]
    reason: A factor as long as the channels is taken to lie along them, whatever its axis.
  - pass: EliminationReshape
    rewrite: reshape_chain
    when: constants == 'nodes' and target == 'copied'
    verdict: wrong_shape
    reason: A 0 in the second Reshape copies a size from the tensor that was removed.
  - pass: [dead_node_elimination, weight_tying]
    rewrite: equal_constants
    when: second == 'minus_zero'
    verdict: wrong_value
    reason: Constants of 0 and of -0 are merged, which turns the sign of a quotient.
  - pass: []
    rewrite: dead_code
    when: dead == 'an_input'
    verdict: wrong_shape
    reason: It removes an input that nothing reads.
  - pass: []
    rewrite: idle_reshape
    when: op == 'Expand' and batch == 'symbolic'
    verdict: wrong_shape
    reason: An input's symbolic size is fixed to the size that it is expanded to, although it may be 1.
  - pass: []
    rewrite: idle_slice
    when: range == 'backwards' and size == 'symbolic'
    verdict: wrong_shape
    reason: Its shape inference does not clamp a backward Slice of a symbolic axis.
  - pass: []
    rewrite: between_transposes
    when: op == 'Resize' and axes != 'all'
    verdict: wrong_shape
    reason: Its shape inference ignores the axes of Resize.
