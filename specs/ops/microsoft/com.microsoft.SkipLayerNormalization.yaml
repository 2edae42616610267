op: com.microsoft.SkipLayerNormalization
declare:
  sources:
    - https://github.com/microsoft/onnxruntime/blob/main/docs/ContribOperators.md#com.microsoft.SkipLayerNormalization
    - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/skip_layer_norm.cc
    - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/contrib_ops/cpu/skip_layer_norm_helper.h
  types: {T: [float32, float16, bfloat16]}
  attributes:
    epsilon: {type: float, default: 1.0e-12, meaning: "It is added to the variance, under the root."}
  inputs:
    input: {type: T, meaning: "Of shape (batch, tokens, hidden) or (tokens, hidden). The last axis is normalised."}
    skip: {type: T, meaning: "It is added to the input first. All sequences may share one."}
    gamma: {type: T, meaning: A vector that multiplies each normalised row.}
    beta: {type: T, optional: true, meaning: A vector that is added last.}
    bias: {type: T, optional: true, meaning: A vector that is added before normalising.}
  outputs:
    output: {type: T}
    mean: {type: float32, optional: true, meaning: The mean of each row.}
    inv_std_var: {type: float32, optional: true, meaning: One over the root by which each row is divided.}
    input_skip_bias_sum: {type: T, optional: true, meaning: The sum that is normalised.}
use: [microsoft_fused_skip]
axes:
  shifted: [true, false]
inputs:
  beta: {shape: "[hidden]", constant: constants, when: shifted}
traits:
  has_beta: "beta is not None"
glossary:
  has_beta: beta is given
sweeps:
  rows:
    cross: {shifted: all}
    layers:
      minilm_hidden: {batch: 1, tokens: 37, hidden: 384, biased: true}
      bert_hidden: {batch: 1, tokens: 64, hidden: 768, biased: true}
      gpt2_step: {batch: 1, tokens: 1, hidden: 768, biased: true, returned: sum, epsilon: 0.00001}
      whisper_half_hidden: {dtype: float16, batch: 1, tokens: 50, hidden: 384, returned: sum, epsilon: 0.00001}
