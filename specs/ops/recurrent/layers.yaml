use: [options]
axes:
  dtype: {values: onnx, once: [float64, bfloat16], form: true}
  direction: {values: [forward, reverse, bidirectional], form: true}
  layout: {values: [0, 1], rare: [1], form: true}
  # Steps, batch, input and hidden.
  size: {values: {plain: [3, 2, 4, 3], single: [1, 1, 2, 5], wide: [2, 3, 3, 17]}, once: [wide], form: true}
  biased: [true, false]
  started: [false, true]
  lengths: {values: [absent, full, ragged], form: true}
  clip: {values: {none: null, low: 0.75}, rare: [low]}
  # Every gate takes the same one, so that it is clear which of them consumes which parameter.
  function:
    values:
      default: {named: null, alpha: null, beta: null}
      Relu: {named: Relu, alpha: null, beta: null}
      HardSigmoid: {named: HardSigmoid, alpha: 0.25, beta: 0.375}
      LeakyRelu: {named: LeakyRelu, alpha: 0.25, beta: null}
      Softsign: {named: Softsign, alpha: null, beta: null}
      Affine: {named: Affine, alpha: 0.25, beta: 0.125}
      ScaledTanh: {named: ScaledTanh, alpha: 0.75, beta: 1.5}
      Elu: {named: Elu, alpha: 0.5, beta: null}
      Softplus: {named: Softplus, alpha: null, beta: null}
    rare: [Relu, HardSigmoid, LeakyRelu]
    once: [Softsign, Affine, ScaledTanh, Elu, Softplus]
    form: true
  results: {values: [all, sequence, last], form: true}
  constants: {values: [true, false], form: true}
let:
  ways: "2 if direction == 'bidirectional' else 1"
  state: "[size[1], ways, size[3]] if layout else [ways, size[1], size[3]]"
random:
  size: {low: 1, high: 4, count: 4}
inputs:
  X: {shape: "[size[layout], size[1 - layout], size[2]]", data: unit}
  W: {shape: "[ways, gates * size[3], size[2]]", data: unit, constant: constants}
  R: {shape: "[ways, gates * size[3], size[3]]", data: unit, constant: constants}
  B: {shape: "[ways, 2 * gates * size[3]]", data: unit, constant: constants, when: biased}
  sequence_lens:
    value: "[size[0] if lengths == 'full' else 1 + (i + 1) % size[0] for i in range(size[1])]"
    constant: false
    when: "lengths != 'absent'"
  initial_h: {shape: state, data: unit, when: started}
outputs:
  Y: {when: "results != 'last'"}
  Y_h: {when: "results != 'sequence'"}
attributes:
  activation_alpha: "alpha and [alpha] * functions * ways"
  activation_beta: "beta and [beta] * functions * ways"
  activations: "named and [named] * functions * ways"
  clip: clip
  direction: direction
  hidden_size: "size[3]"
  layout: layout
traits:
  activation: "activations[0] if 'activations' in written else None"
  has_activations: "'activations' in written"
  has_bias: "B is not None"
  has_initial_state: "initial_h is not None"
  has_lengths: "sequence_lens is not None"
  ragged: "has_lengths and sequence_lens.min < X.shape[layout]"
  several_steps: "X.shape[layout] > 1"
  returns_sequence: "Y.shape is not None"
  returns_last: "Y_h is not None"
  constant_weights: "W.constant"
glossary:
  activation: the first of the activations that are named
  has_activations: activations are named
  has_bias: B is given
  has_initial_state: initial_h is given
  has_lengths: sequence_lens is given
  ragged: a sequence is shorter than the input
  several_steps: there is more than one step
  returns_sequence: the node returns Y
  returns_last: the node returns Y_h
  constant_weights: the weights are initializers
invalid:
  direction_known: {attributes: {direction: "'backward'"}}
  weights_shape: {attributes: {hidden_size: 2}}
ops:
  RNN:
    let: {gates: 1, functions: 1}
  GRU:
    axes:
      linear_before_reset: [0, 1]
    cross: [{linear_before_reset: [1], direction: all, started: all, lengths: [absent, ragged]}]
    let: {gates: 3, functions: 2}
    attributes: {linear_before_reset: linear_before_reset}
  LSTM:
    axes:
      input_forget: [0, 1]
      peeping: [false, true]
    let: {gates: 4, functions: 3}
    inputs:
      initial_c: {shape: state, data: unit, when: started}
      P: {shape: "[ways, 3 * size[3]]", data: unit, constant: constants, when: peeping}
    outputs:
      Y_c: {when: "results != 'sequence'"}
    attributes: {input_forget: input_forget}
    traits:
      has_peepholes: "P is not None"
    glossary:
      has_peepholes: P is given
