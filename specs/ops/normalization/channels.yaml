use: [options]
axes:
  rank: {values: [3, 4, 5], usual: 4, form: true}
  batch: {values: [2, 1], form: true}
  channels: {values: [6, 1, 18], form: true}
  size: {values: {plain: [3, 2, 2], unit: [1, 1, 1], long: [19, 1, 2]}, form: true}
  epsilon: [0.00001, 0.5]
  constants: {values: [true, false], form: true}
random:
  size: {low: 1, high: 6, count: 3}
inputs:
  first: {shape: "[batch, channels, *size][:rank]"}
  second: {shape: "[channels]", constant: constants}
  third: {shape: "[channels]", constant: constants}
attributes: {epsilon: epsilon}
traits:
  batched: "inputs[0].shape[0] > 1"
  several_channels: "rank > 1 and inputs[0].shape[1] > 1"
  single_cell: "prod(inputs[0].shape[2:]) == 1"
  constant_scale: "all(t.constant for t in inputs[1:])"
glossary:
  batched: the batch has several items
  several_channels: there is more than one channel
  single_cell: each channel of an item has one element
  constant_scale: no parameter is fed at run time
invalid:
  scale_per_channel: {inputs: {second: {shape: [4]}}}
ops:
  InstanceNormalization:
  GroupNormalization:
    axes:
      opset: {values: [21], form: true}
      groups: [two, one, each]
      stash: {values: [float32, float64], once: [float64], form: true}
    require: ["groups != 'two' or channels > 1"]
    attributes:
      num_groups: "2 if groups == 'two' else 1 if groups == 'one' else channels"
      stash_type: stash
    traits:
      shared_groups: "num_groups < X.shape[1]"
    glossary:
      shared_groups: a group has several channels
    invalid:
      groups_divide_channels: {attributes: {num_groups: 4}}
  BatchNormalization:
    axes:
      rank: {values: [1, 2, 3, 4, 5], usual: 4, once: [1], form: true}
      training_mode: [0, 1]
      momentum: [0.9, 0.25]
      parameter_dtype: {values: {same: null, float32: float32}, form: true}
    require:
      - "rank > 1 or channels == 1"
      - "parameter_dtype is None or (opset >= 15 and dtype != 'float32')"
    inputs:
      second: {shape: "[channels]", dtype: &own "parameter_dtype or dtype", constant: constants}
      third: {shape: "[channels]", dtype: *own, constant: constants}
      mean: {shape: "[channels]", when: "opset < 14", constant: constants}
      var: {shape: "[channels]", data: positive, when: "opset < 14", constant: constants}
      input_mean: {shape: "[channels]", dtype: *own, when: "opset >= 14", constant: constants}
      input_var: {shape: "[channels]", dtype: *own, data: positive, when: "opset >= 14", constant: constants}
    outputs:
      running_mean: {when: training_mode}
      running_var: {when: training_mode}
    attributes: {momentum: momentum, training_mode: training_mode}
    traits:
      mixed_types: "scale.dtype != dtype"
    glossary:
      mixed_types: the parameters have another dtype than the input
  LRN:
    axes:
      epsilon: null
      constants: null
      region: [3, 1, 2, 5, 8]
      alpha: [0.0001, 0.75]
      beta: [0.75, 0.5, 1.25]
      bias: [1.0, 2.5]
    inputs: {second: null, third: null}
    attributes: {epsilon: null, alpha: alpha, beta: beta, bias: bias, size: region}
    traits:
      constant_scale: null
      even_size: "size % 2 == 0"
      size_over_channels: "size > X.shape[1]"
    glossary:
      even_size: size is even
      size_over_channels: size is above the number of channels
    invalid:
      scale_per_channel: null
      size_positive: {attributes: {size: 0}}
