op: com.microsoft.Gelu
declare:
  sources:
    - https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.Gelu
    - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/bert/bias_gelu.cc
  types: {T: [float32, float16, float64, bfloat16]}
  inputs:
    X: {type: T, meaning: "Each element x gives x (1 + erf(x / sqrt(2))) / 2."}
  outputs: {Y: {type: T}}
use: [microsoft_fused_gelu]
