op: CausalConvWithState
use: [options]
axes:
  kernel: {values: [3, 1, 4], form: true}
  length: {values: [5, 1, 0], once: [0], form: true}
  dilation: {values: [1, 2], form: true}
  activation: [none, silu, swish]
  biased: [true, false]
  past: [true, false]
inputs:
  input: {shape: "[2, 3, length]"}
  weight: {shape: "[3, 1, kernel]", constant: true}
  bias: {shape: [3], when: biased, constant: true}
  past_state: {shape: "[2, 3, (kernel - 1) * dilation]", when: past}
attributes: {activation: activation, dilation: dilation}
traits:
  has_bias: "bias is not None"
  has_past: "past_state is not None"
  pointwise: "weight.shape[2] == 1"
  input_below_state: "input.shape[2] < present_state.shape[2]"
glossary:
  has_bias: a bias is given
  has_past: past_state is given
  pointwise: the kernel has one tap, so the state is empty
  input_below_state: the input is shorter than the state
invalid:
  activation_known:
    attributes: {activation: "'relu'"}
    says: "One of: 'silu', 'swish', 'none'."
sizes:
  tokens: {measure: "input.shape[2]", counts: tokens, usual: 5, most: 600}
  channels: {measure: "input.shape[1]", counts: channels, most: 2100}
  taps: {measure: "weight.shape[2]", counts: taps, usual: 4, most: 31}
sweeps:
  tokens:
    sizes: {tokens: {}, channels: {}, taps: {}}
    cross: {dtype: [float32, float16], past: all, activation: [none, silu], biased: all}
    choices: {batch: [1, 3], constants: [true, false]}
    inputs:
      input: {shape: "[batch, channels, tokens]"}
      weight: {shape: "[channels, 1, taps]", constant: constants}
      bias: {shape: "[channels]", constant: constants}
      past_state: {shape: "[batch, channels, (taps - 1) * dilation]"}
    cost: "batch * channels * (tokens + 2) * taps"
    open_cases: 4
    values:
      large: {input: [exp_limit]}
    layers:
      mamba_prefill: {channels: 1536, tokens: 19, activation: silu, past: false}
      mamba_step: {channels: 1536, tokens: 1, activation: silu}
      wavenet_dilated: {channels: 64, tokens: 67, taps: 2, dilation: 32, opset: 29}
