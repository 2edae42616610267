format: 1
optimizer: onnxsim
expectations:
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
  - pass: fuse_mul_into_conv
    rewrite: affine_around_conv
    when: constants == 'nodes'
    verdict: refused
    reason: The scaled weights are computed before the Constant node that holds the factor.
