op: com.microsoft.FastGelu
declare:
  sources:
    - https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.FastGelu
    - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/bert/bias_gelu.cc
    - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/bert/bias_gelu_helper.cc
  types: {T: [float32, float16, float64, bfloat16]}
  inputs:
    X: {type: T, meaning: "With the bias added, each element x gives x (1 + tanh(sqrt(2 / pi) (x + 0.044715 x^3))) / 2."}
    bias: {type: T, optional: true, meaning: "A vector along the last axis of X."}
  outputs: {Y: {type: T}}
use: [microsoft_fused_bias]
axes:
  biased: [true, false]
inputs:
  second: {shape: "size[-1:]", constant: constants, when: biased}
traits:
  has_bias: "bias is not None"
glossary:
  has_bias: the bias is given
sweeps:
  # Without a bias, a kernel takes the tensor as one vector.
  sizes: {pick: {biased: false}}
  planes: {cross: {biased: all}}
  values: {cross: {biased: all}, value_cases: 2}
