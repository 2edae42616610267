use: [tensor, along, reduce_variances, reduce_shapes]
axes:
  others: {values: {plain: [3, 2, 3, 2], unit: [1, 2, 1, 1]}, form: true}
  epsilon: [0.00001, 0.5]
  stash: {values: [float32, bfloat16], once: [bfloat16], form: true}
  gain: {values: [normalized, last, whole, single], form: true}
  constants: {values: [true, false], form: true}
let:
  gain_shape: "dims[at:] if gain == 'normalized' else dims[-1:] if gain == 'last' else dims if gain == 'whole' else [1]"
inputs:
  X: {shape: dims}
  second: {shape: gain_shape, constant: constants}
attributes: {epsilon: epsilon, stash_type: stash}
traits:
  scale_broadcasts: "inputs[1].size < resolved.terms"
  scale_per_row: "len(inputs[1].shape) > rank - resolved.axis"
  single_term: "resolved.terms == 1"
  constant_scale: "inputs[1].constant"
glossary:
  scale_broadcasts: the scale has fewer elements than are normalised together
  scale_per_row: the scale has more axes than are normalised
  single_term: each element is normalised alone
  constant_scale: the scale is an initializer
invalid:
  shapes_broadcast:
    set: {gain_shape: [3]}
    says:
      - tensors `Scale` and `B` should be unidirectional broadcastable to tensor `X`
      - "`Scale` should be unidirectional broadcastable to tensor `X`"
sweeps:
  rows:
    cross: {constants: all, epsilon: all}
    let: &trailing {walked: "range(at, rank)"}
    rerun_cases: 2
    layers:
      equal_terms: {outer: 1, length: 131072, patterns: {X: equal=0.7}}
      millions_of_equal_terms: {from: deep, outer: 1, length: 3000017, patterns: {X: equal=0.7}}
  strided: {cross: {gain: all, constants: all}, let: *trailing}
  strided_values: null
  # The mean of nothing is undefined.
  shapes: {cross: {gain: all}, require: ["0 not in dims[at:]"]}
ops:
  LayerNormalization:
    axes:
      bias: [true, false]
      statistics: {values: [none, both, inverse], form: true}
    inputs:
      B: {shape: gain_shape, when: bias, constant: constants}
    outputs:
      Mean: {when: "statistics == 'both'"}
      InvStdDev: {when: "statistics != 'none'"}
    traits:
      has_bias: "B is not None"
      has_statistics: "InvStdDev is not None"
    glossary:
      has_bias: B is given
      has_statistics: the node returns InvStdDev
    use: [layer_norm_layers]
    sweeps:
      rows: {cross: {bias: all, statistics: all}, cases: 12}
      row_values: {cross: {statistics: [none, both]}}
      mean_alone:
        cross: {dtype: [float32, float16], bias: all, constants: all}
        outputs: {Mean: true}
        ladder: false
        cases: 3
        open_cases: 0
        rerun_cases: 0
  RMSNormalization:
    axes:
      gain: {values: [normalized, last, single], form: true}
      scale_dtype: {values: {same: null, float32: float32}, once: [float32], form: true}
    inputs:
      second: {shape: gain_shape, dtype: "scale_dtype or dtype", constant: constants}
    traits:
      mixed_types: "scale.dtype != dtype"
    glossary:
      mixed_types: the scale has another dtype than the input
    pinned:
      wider_scale: {pick: {dtype: float16, scale_dtype: float32}}
    use: [rms_norm_layers]
