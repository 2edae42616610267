op: com.microsoft.BiasGelu
declare:
  sources:
    - https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.BiasGelu
    - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/bert/bias_gelu.cc
    - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/bert/bias_gelu_helper.cc
  types: {T: [float32, float16, float64, bfloat16]}
  inputs:
    A: {type: T, meaning: "With the bias added, each element x gives x (1 + erf(x / sqrt(2))) / 2."}
    B: {type: T, meaning: "The bias: a vector along the last axis of A."}
  outputs: {C: {type: T}}
use: [microsoft_fused_bias]
invalid:
  bias_is_1d:
    inputs: {B: {shape: [5, 7]}}
    says: The bias input data that is a 1D tensor.
