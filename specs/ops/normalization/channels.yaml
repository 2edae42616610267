use: [options, reduce_planes]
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
  scale_per_channel:
    inputs: {second: {shape: [4]}}
    says:
      - Scale tensor of shape (C).
      - Scale tensor of shape `(C)`.
      - The input 1-dimensional scale tensor of size C.
sweeps:
  planes: {cross: {rank: all}}
ops:
  InstanceNormalization:
    use: [reduce_plane_variances, plane_norm_layers]
    sweeps:
      planes: {cross: {constants: all, epsilon: all}}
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
      groups_divide_channels:
        attributes: {num_groups: 4}
        says: The number of channels should be divisible by `num_groups`
    use: [reduce_plane_variances, plane_norm_layers]
    sizes:
      group_width: {measure: "X.shape[1] // num_groups", counts: channels in each group, most: 131}
    sweeps:
      planes:
        cross: {constants: all}
        pick: {groups: one}
        attributes: {num_groups: "32 if channels % 32 == 0 else channels if channels % 2 else 2"}
        cases: 6
        rerun_cases: 3
      groups:
        sizes: {group_width: {}, group_count: {most: 131}, cells: {most: 1031}}
        cross: {dtype: [float32, float16], batch: all}
        pick: {groups: one}
        let: {channels: "group_count * group_width", size: "[1, cells]"}
        attributes: {num_groups: group_count}
        patterns: {X: "'peaks=30'"}
        along: {X: "[2, 3]"}
        limit: 20000
        ladder: false
        cases: 14
        open_cases: 0
        rerun_cases: 0
      plane_values: &one_each {cross: {groups: [each, two]}, require: ["groups != 'two' or channels % 2 == 0"]}
      huge_values: *one_each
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
    use: [reduce_plane_variances, batch_norm_layers]
    sweeps:
      planes:
        sizes: {batch: {most: 263}}
        cross: {rank: [4, 2, 3, 5], constants: all, training_mode: all, parameter_dtype: all}
        let: &per_channel {walked: "[0, *range(2, rank)]"}
        require: ["rank > 2 or cells <= 6"]
        rerun_cases: 3
        layers:
          equal_terms: {training_mode: 1, batch: 4, channels: 1, cells: 65536, patterns: {X: equal=0.7}}
          millions_of_equal_terms: {from: deep, training_mode: 1, channels: 1, cells: 2097152, patterns: {X: equal=0.7}}
          half_sum_overflows: {dtype: float16, training_mode: 1, channels: 1, cells: 12544, patterns: {X: offset=3}}
          dead_channels: {channels: 19, patterns: {input_var: equal=0}}
          large_stored_mean: {channels: 19, patterns: {X: offset=300, input_mean: offset=300}}
          half_large_variance: {dtype: float16, channels: 19, patterns: {X: thousands, input_var: thousands}}
          lone_nan: {channels: 5, cells: 67, patterns: {X: nan_middle}}
          lone_inf: {channels: 5, cells: 67, patterns: {X: inf_last}}
      plane_values: &training {pick: {training_mode: 1}, let: *per_channel}
      huge_values: *training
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
    sweeps:
      planes:
        choices: {region: [5, 3, 1, 4, 9, 15, 33]}
        cross: {rank: null, beta: all, bias: all}
        pick: {alpha: 0.75}
        patterns: {first: null}
        layers:
          alexnet_first: {batch: 1, channels: 96, cells: 729, alpha: 0.0001}
      # A sum that runs along the channels must forget a value that has left its window.
      plane_values:
        pick: {alpha: 0.75}
        let: {walked: "[1]"}
        values: {range: {X: [outliers, thousands, equal=0]}}
      huge_values: null
