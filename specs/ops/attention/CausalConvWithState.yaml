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
  activation_known: {attributes: {activation: "'relu'"}}
