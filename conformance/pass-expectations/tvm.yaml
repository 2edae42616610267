format: 1
optimizer: tvm
expectations:
  - pass: ConvertLayout:NHWC
    rewrite: [min_max_chain, part_of_shape, shape_of_window, identity, after_gemm, dropout, idle_slice]
    verdict: refused
    reason: An internal check fails on a graph that stacks tensors, reads a shape or unpacks a tuple.
  - pass: ConvertLayout:NHWC
    rewrite: squeeze_chain
    when: order == 'mixed'
    verdict: crash
    reason: It runs out of memory on a Squeeze with a negative axis.
  - pass: [FoldBatchnormToConv2D, "ConvertLayout:NHWC"]
    rewrite: onnx.classifier
    verdict: crash
    reason: It dies of SIGSEGV on the folded convolution.
  - pass: ConvertLayout:NCHW
    rewrite: [min_max_chain, part_of_shape, shape_of_window, identity, after_gemm, dropout, idle_slice]
    verdict: refused
    reason: An internal check fails on a graph that stacks tensors, reads a shape or unpacks a tuple.
  - pass: ConvertLayout:NCHW
    rewrite: squeeze_chain
    when: order == 'mixed'
    verdict: crash
    reason: It runs out of memory on a Squeeze with a negative axis.
  - pass: [FoldBatchnormToConv2D, "ConvertLayout:NCHW"]
    rewrite: onnx.classifier
    verdict: crash
    reason: It dies of SIGSEGV on the folded convolution.
  - pass: ToMixedPrecision
    verdict: [imprecise, wrong_value, refused]
    reason: It computes in float16 by design, but does so for int8 convolutions too, and raises on Clip.
  - pass: FuseTransposeMatmul
    rewrite: transpose_into_product
    when: operand == 'both'
    verdict: refused
    reason: It raises if one tensor is both operands.
  - pass: FoldConstant
    rewrite: matmul_of
    when: op == 'Slice'
    verdict: refused
    reason: It raises on a product whose operand has no known shape.
  - pass: [AdjustMatmulOrder, CombineParallelMatmul]
    rewrite: matmul_of
    verdict: refused
    reason: The second raises on the product whose left operand the first has made a constant.
