op: com.microsoft.DynamicQuantizeMatMul
declare:
  sources:
    - "https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.DynamicQuantizeMatMul"
    - "https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/core/optimizer/dynamic_quantize_matmul_fusion.cc"
    - "https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/quantization/dynamic_quantize_matmul.cc"
  types: {T1: [float32], T2: [uint8, int8]}
  inputs:
    A: {type: T1, meaning: "The left operand, which is quantised as by DynamicQuantizeLinear."}
    B: {type: T2, meaning: "The codes of the right operand."}
    b_scale: {type: T1, meaning: "B's scale: one in all, or one for each column."}
    b_zero_point: {type: T2, optional: true, meaning: "B's zero point: one in all, or one for each column. By default 0."}
    bias: {type: T1, optional: true, meaning: "One addend for each column."}
  outputs:
    Y: {type: T1, meaning: "The product of the dequantised operands, plus the bias."}
use: [microsoft_quantized_products]
axes:
  # The signs decide the zero point: in the middle, at 0 or at 255.
  signs: {values: {both: mixed, positive: positive, negative: negative}, form: true}
let:
  dtype: "'float32'"
  float_dtype: "'float32'"
inputs:
  A: {shape: left_shape, data: signs}
traits:
  both_signs: "A.min < 0 < A.max"
glossary:
  both_signs: the left operand has negative and positive values
sweeps:
  blocks:
    cross: {signs: all}
    values:
      activations: {A: [outliers, equal=0, equal=0.1, thousands]}
