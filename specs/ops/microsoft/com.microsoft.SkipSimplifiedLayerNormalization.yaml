op: com.microsoft.SkipSimplifiedLayerNormalization
declare:
  sources:
    - https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipSimplifiedLayerNormalization
    - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/skip_layer_norm.cc
    - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/skip_layer_norm_helper.h
  types: {T: [float32, float16, bfloat16]}
  attributes:
    epsilon: {type: float, default: 1.0e-12, meaning: "It is added to the mean square, under the root."}
  inputs:
    input: {type: T, meaning: "Of shape (batch, tokens, hidden) or (tokens, hidden). The last axis is normalised."}
    skip: {type: T, meaning: "It is added to the input first. All sequences may share one."}
    gamma: {type: T, meaning: A vector that multiplies each normalised row.}
    bias: {type: T, optional: true, meaning: A vector that is added before normalising.}
  outputs:
    output: {type: T}
    mean: {type: float32, optional: true, meaning: Its values are not defined.}
    inv_std_var: {type: float32, optional: true, meaning: One over the root by which each row is divided.}
    input_skip_bias_sum: {type: T, optional: true, meaning: The sum that is normalised.}
use: [microsoft_fused_skip]
outputs:
  mean: {when: "returned == 'everything'", used: false}
sweeps:
  rows:
    layers:
      smollm_prefill: {batch: 1, tokens: 37, hidden: 576, returned: sum, epsilon: 0.00001}
      qwen_last_layer: {batch: 1, tokens: 9, hidden: 896, epsilon: 0.000001}
      llama_step: {dtype: float16, batch: 1, tokens: 1, hidden: 4096, returned: sum, epsilon: 0.00001, patterns: {input: outliers}}
