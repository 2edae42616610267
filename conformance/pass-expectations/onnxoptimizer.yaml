format: 1
optimizer: onnxoptimizer
expectations:
  - pass: fuse_pad_into_pool
    rewrite: pad_into_pool
    when: op == 'MaxPool'
    verdict: wrong_value
    reason: Zeros become MaxPool's own pads, which never win over negative values.
    link: https://github.com/onnxsim/onnxsim/issues/290
  - pass: fuse_pad_into_pool
    rewrite: pad_into_pool
    when: own_pads in ['valid', 'same_upper', 'same_lower']
    verdict: wrong_shape
    reason: The pads are written beside auto_pad, which overrules them.
  - pass: fuse_pad_into_pool
    rewrite: pad_into_pool
    when: op == 'AveragePool' and own_pads == 'explicit' and count_include_pad != 'counted'
    verdict: wrong_value
    reason: It sets count_include_pad, so the pool's own pads are counted too.
  - pass: eliminate_slice_after_shape
    rewrite: part_of_shape
    when: window in ['from_second', 'from_the_end']
    verdict: wrong_value
    reason: The start attribute of Shape is ignored.
    link: https://github.com/onnx/optimizer/issues/263
  - pass: eliminate_consecutive_idempotent_ops
    rewrite: reshape_chain
    when: target in ['copied', 'copied_and_inferred']
    verdict: [wrong_shape, refused]
    reason: A 0 in the second Reshape copies a size from the tensor that was removed.
  - pass: eliminate_common_subexpression
    rewrite: equal_constants
    when: second == 'minus_zero'
    verdict: wrong_value
    reason: Constant nodes of 0 and of -0 are merged, which turns the sign of a quotient.
  - pass: eliminate_duplicate_initializer
    rewrite: equal_constants
    when: second == 'minus_zero'
    verdict: wrong_value
    reason: Initializers of 0 and of -0 are merged, which turns the sign of a quotient.
  - pass: fuse_consecutive_log_softmax
    rewrite: log_of_softmax
    when: axis == 'unstated'
    verdict: refused
    reason: An assertion fails if Softmax leaves its axis at the default.
  - pass: fuse_transpose_into_gemm
    rewrite: transpose_into_product
    when: perm == 'unstated'
    verdict: refused
    reason: An assertion fails if Transpose leaves its perm at the default.
  - pass: fuse_qkv
    rewrite: parallel_matmuls
    verdict: refused
    reason: An assertion fails as it inserts a node.
  - pass: lift_lexical_references
    verdict: refused
    reason: It takes every initializer that is no input for an unresolved reference.
  - pass: rename_input_output
    verdict: wrong_shape
    reason: It renames the inputs and outputs by design.
  - pass: rewrite_input_dtype
    rewrite: [cast_chain, constant_arithmetic, lookup, matmul_of]
    verdict: wrong_dtype
    reason: It turns int64 inputs into int32 by design.
