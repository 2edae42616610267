use: [options, recurrent_layers]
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
  mixed_activations: "has_activations and min(activations) != max(activations)"
  empty_sequence: "has_lengths and sequence_lens.has_zero"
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
  mixed_activations: the activations that are named differ
  empty_sequence: a sequence has no steps
  has_bias: B is given
  has_initial_state: initial_h is given
  has_lengths: sequence_lens is given
  ragged: a sequence is shorter than the input
  several_steps: there is more than one step
  returns_sequence: the node returns Y
  returns_last: the node returns Y_h
  constant_weights: the weights are initializers
invalid:
  direction_known:
    attributes: {direction: "'backward'"}
    says: Must be one of forward (default), reverse, or bidirectional.
  weights_shape:
    attributes: {hidden_size: 2}
    says:
      - This tensor has shape `[num_directions, 3*hidden_size, input_size]`.
      - The tensor has shape `[num_directions, 4*hidden_size, input_size]`.
      - The tensor has shape `[num_directions, hidden_size, input_size]`.
sizes:
  hidden: {measure: "R.shape[2]", counts: hidden units, most: 270}
  width: {measure: "X.shape[2]", counts: inputs in each step, usual: 4, most: 600}
  batch: {measure: "X.shape[1 - layout]", counts: sequences, usual: 2, most: 70}
  steps: {measure: "X.shape[layout]", counts: steps, most: 20}
sweeps:
  sequences:
    sizes: {hidden: {}, width: {}, batch: {}, steps: {also: [67, 263]}}
    cross: {dtype: [float32, float16], direction: all, constants: all, lengths: [absent, ragged], started: all, biased: all, results: all}
    choices: {turn: [0, 1]}
    require: ["steps < 100 or ways == 1"]
    let: {size: "[steps, batch, width, hidden]"}
    inputs:
      sequence_lens: {value: "[steps - (3 * i + turn) * max(1, steps // 7) % steps for i in range(batch)]"}
    # Larger weights would saturate the gates, and magnify each rounding from step to step.
    patterns: &stable
      W: "pattern('scaled', 1 / ceil((width / 32) ** 0.5) / 2)"
      R: "pattern('scaled', round(3000 / max(hidden, 3)) / 2000)"
    cost: "ways * gates * (hidden * (width + hidden) + steps * (1500 + hidden * (4 * batch + hidden / 8)))"
    limit: 150000
    cases: 23
    open_cases: 5
    rerun_cases: 3
    values:
      saturated: {X: [thousands, exp_limit]}
  # Sequences of no steps, and the rarer options on whole vectors with a tail.
  options:
    sizes: {hidden: {least: 17, usual: 19, most: 39}}
    cross: {function: [default, Relu, HardSigmoid], clip: all, direction: all, started: all, layout: all}
    choices:
      ends: {full: [3, 3, 3], short: [2, 1, 2], empty: [3, 0, 1]}
      # The activations of each gate and direction, in turn.
      mix: {same: null, falling: [Sigmoid, Relu, Tanh, Tanh, Sigmoid, Relu], rising: [Tanh, Sigmoid, Sigmoid, Relu, Tanh, Tanh]}
    pick: {lengths: ragged}
    require: ["mix is None or named is None"]
    let: {size: "[3, 3, width, hidden]", width: 5}
    attributes: {activations: "mix[:functions * ways] if mix else named and [named] * functions * ways"}
    inputs: {sequence_lens: {value: ends}}
    patterns: *stable
    ladder: false
    cases: 16
    open_cases: 0
    rerun_cases: 0
  # Parameters that are left to their defaults, and lists from which only some activations take one.
  parameters:
    choices:
      activated:
        leaky_default: {names: [LeakyRelu], alphas: null, betas: null}
        hard_default: {names: [HardSigmoid], alphas: null, betas: null}
        elu_default: {names: [Elu], alphas: null, betas: null}
        thresholded_default: {names: [ThresholdedRelu], alphas: null, betas: null}
        thresholded: {names: [ThresholdedRelu], alphas: [0.25, 0.375, 0.125], betas: null}
        second_takes: {names: [Tanh, LeakyRelu], alphas: [0.25, 0.5, 0.125], betas: null}
        first_takes: {names: [HardSigmoid, Tanh], alphas: [0.25, 0.5, 0.125], betas: [0.375, 0.25, 0.625]}
    pick: {direction: bidirectional}
    let: {takers: "functions * ways // len(names)"}
    attributes:
      activations: "names * takers"
      activation_alpha: "alphas and (alphas * 2)[:takers]"
      activation_beta: "betas and (betas * 2)[:takers]"
    cases: 1
    open_cases: 0
    rerun_cases: 0
ops:
  RNN:
    let: {gates: 1, functions: 1}
  GRU:
    axes:
      linear_before_reset: [0, 1]
    cross: [{linear_before_reset: [1], direction: all, started: all, lengths: [absent, ragged]}]
    let: {gates: 3, functions: 2}
    attributes: {linear_before_reset: linear_before_reset}
    sweeps:
      sequences:
        cross: {linear_before_reset: [1, 0]}
        pick: {linear_before_reset: 1}
      options:
        cross: {linear_before_reset: all}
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
      has_initial_cell: "initial_c is not None"
    glossary:
      has_peepholes: P is given
      has_initial_cell: initial_c is given
    sweeps:
      options:
        cross: {peeping: all, constants: all}
        rerun_cases: 8
        choices: {given: [both, hidden, cell]}
        inputs:
          initial_h: {when: "started and given != 'cell'"}
          initial_c: {when: "started and given != 'hidden'"}
      # Each set of optional outputs and of initial states, by the bits of a number.
      results:
        cross: {direction: all, lengths: [absent, ragged], biased: all, peeping: all}
        choices: {subset: [2, 3, 4, 5], given: 4}
        inputs: {initial_h: {when: "given % 2"}, initial_c: {when: "given // 2"}}
        outputs: {Y: "subset % 2", Y_h: "subset // 2 % 2", Y_c: "subset // 4"}
        ladder: false
        cases: 16
        open_cases: 0
        rerun_cases: 0
