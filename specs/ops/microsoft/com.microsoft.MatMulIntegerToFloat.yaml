op: com.microsoft.MatMulIntegerToFloat
declare:
  sources:
    - "https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.MatMulIntegerToFloat"
    - "https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/core/optimizer/matmul_integer_to_float.cc"
    - "https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/quantization/dynamic_quantize_matmul.cc"
  types: {T1: [uint8, int8], T2: [uint8, int8], T3: [float32, float16]}
  inputs:
    A: {type: T1, meaning: "The codes of the left operand."}
    B: {type: T2, meaning: "The codes of the right operand."}
    a_scale: {type: T3, meaning: "A's scale."}
    b_scale: {type: T3, meaning: "B's scale: one in all, or one for each column."}
    a_zero_point: {type: T1, optional: true, meaning: "A's zero point. By default 0."}
    b_zero_point: {type: T2, optional: true, meaning: "B's zero point: one in all, or one for each column. By default 0."}
    bias: {type: T3, optional: true, meaning: "One addend for each column."}
  outputs:
    Y: {type: T3, meaning: "The product of the dequantised operands, plus the bias."}
use: [microsoft_quantized_products]
axes:
  dtype: {values: [uint8, int8], form: true}
  float_dtype: {values: [float32, float16], rare: [float16], form: true}
  left_offset: {values: [tensor, absent], form: true}
let:
  # The sums stay within float16.
  factor: "2 ** -6 if size[0] % 2 == 0 else 0.013"
inputs:
  A: {shape: left_shape, data: spread}
  a_scale: {shape: "[1] if right_scale == 'one_element' else []", value: "[factor]", dtype: float_dtype, constant: constants}
  a_zero_point: {shape: [], data: "'narrow'", constant: constants, when: "left_offset != 'absent'"}
traits:
  scale_dtype: "a_scale.dtype"
  left_offset: "a_zero_point is not None"
glossary:
  scale_dtype: the dtype of the scales and the result
  left_offset: the left operand has a zero point
sweeps:
  blocks:
    cross: {dtype: all, left_offset: all}
    inputs:
      a_scale: {value: null, data: "'unit'"}
    values:
      ends: {A: [ends], B: [ends]}
    value_cases: 3
