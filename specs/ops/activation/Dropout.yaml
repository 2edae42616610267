# Only what is not random: inference, and training with a ratio of zero.
op: Dropout
use: [unary, elementwise_unary]
axes:
  contents: {values: [mixed, special], form: true}
  setting:
    values:
      plain: {rate: null, training: null}
      ratio: {rate: 0.75, training: null}
      inference: {rate: 0.25, training: false}
      training: {rate: 0.0, training: true}
    form: true
  masked: {values: [false, true], form: true}
  seed: {values: {none: null, fixed: 7}, form: true}
require: ["training is None or opset >= 12"]
inputs:
  ratio: {value: rate, dtype: float32, when: "rate is not None and opset >= 12"}
  training_mode: {value: training, when: "training is not None"}
outputs:
  mask: {when: masked}
attributes:
  ratio: "rate if opset < 12 else None"
  seed: seed
traits:
  has_mask: "mask is not None"
  training: "training_mode is not None and training_mode.max > 0"
glossary:
  has_mask: the node returns the mask
  training: training_mode is true
sweeps:
  sizes:
    cross: {setting: all, masked: all}
    inputs: {ratio: {constant: false}, training_mode: {constant: false}}
    rerun_cases: 3
  values: {values: {floats: {first: [any_magnitude]}}}
  mode_without_ratio:
    pick: {setting: inference}
    cross: {masked: all}
    let: {rate: null}
    ladder: false
    cases: 2
    open_cases: 0
    rerun_cases: 0
