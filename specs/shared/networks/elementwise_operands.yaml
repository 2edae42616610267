# Residuals, biases, gates, masks and the steps of a normalization.
use: [elementwise_arithmetic]
sweeps:
  broadcasts:
    cross: {dtype: [float32, float16, int32]}
    ladder: true
    cases: 39
    open_cases: 9
    rerun_cases: 4
    layers:
      resnet50_residual: {left: [1, 512, 7, 28], right: [1, 512, 7, 28]}
      resnet50_stem_scale: {left: [1, 64, 37, 112], right: [64, 1, 1], constant: true}
      resnet50_input: {left: [1, 3, 32, 224], right: [1, 3, 1, 1], constant: true}
      mobilenet_v3_gate: {left: [2, 120, 1, 1], right: [2, 120, 14, 14]}
      bert_bias: {left: [768], right: [2, 16, 768], constant: true, swapped: true}
      bert_mask: {left: [2, 12, 8, 128], right: [2, 1, 1, 128]}
      llama_norm: {left: [1, 7, 4096], right: [1, 7, 1]}
      llama_rotary: {left: [1, 32, 5, 128], right: [1, 1, 5, 128]}
      gpt2_logits: {left: [1, 50257], right: [1]}
      vit_positions: {left: [4, 197, 768], right: [1, 197, 768], constant: true, from: deep}
      unet_skip: {left: [1, 64, 128, 128], right: [1, 64, 128, 128], from: deep}
