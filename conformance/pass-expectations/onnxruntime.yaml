format: 1
optimizer: onnxruntime
expectations:
  - pass: LayerNormFusionL1
    rewrite: layer_norm
    when: power == '4'
    verdict: wrong_value
    reason: The exponent of Pow is not checked.
  - pass: DivMulFusion
    rewrite: times_reciprocal
    when: numerator == 'of_higher_rank'
    verdict: wrong_shape
    reason: The 1 is dropped although it adds axes by broadcasting.
  - pass: DivMulFusion
    rewrite: times_reciprocal
    when: dtype == 'int32'
    verdict: wrong_value
    reason: For integers, (1 / z) * x is not x / z.
  - pass: [EliminateIdentity, DivMulFusion]
    rewrite: neutral_element
    when: op == 'Mul' and operand == 'computed' and behind == 'Identity'
    verdict: refused
    reason: The fused node reads the output of the Identity that was removed.
    link: https://github.com/microsoft/onnxruntime/issues/32413
  - pass: ConstantFolding
    rewrite: shape_of_window
    when: output_padding == 'one' or ceil_mode == '1'
    verdict: wrong_value
    reason: Shape is folded to the size that ONNX infers, which is not the one that the kernel gives.
  - pass: DoubleQDQPairsRemover
    rewrite: quantize_dequantize
    when: second in ['finer', 'coarser', 'shifted']
    verdict: wrong_value
    reason: Two different quantizers become one with a new scale, so the values land on other steps.
  - pass: TransposeOptimizer
    rewrite: between_transposes
    when: op == 'Pad' and axes != 'all'
    verdict: refused
    reason: The pads are permuted as if they were given for every axis.
  - pass: TransposeOptimizer_CPUExecutionProvider
    rewrite: between_transposes
    when: op in ['Pad', 'Resize'] and axes != 'all'
    verdict: refused
    reason: The pads or scales are permuted as if they were given for every axis.
