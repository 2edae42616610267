# Normalisations as exporters spell them out, and the neighbours that engines fuse into them.
passes_from: deep
let: {opset: 17}
inputs:
  x: {shape: [2, 3, 4]}
  gamma: {shape: [4], constant: true}
  beta: {shape: [4], constant: true}
outputs:
  y: {}

graphs:
  # PyTorch's layer norm before opset 17. ONNX Runtime and OpenCV make LayerNormalization of it,
  # OpenVINO makes MVN, and tract makes RmsNorm of its second half.
  spelled_layer_norm:
    axes:
      spelling: [plain, two_subs, square_by_mul, reciprocal, epsilon_outside, without_bias]
      over:
        last: {size: [2, 3, 4], first: [-1], second: [-1], weights: [4]}
        last_of_matrix: {size: [3, 4], first: [1], second: [1], weights: [4]}
        last_two: {size: [2, 3, 4], first: [-2, -1], second: [-2, -1], weights: [3, 4]}
        last_two_with_row: {size: [2, 3, 4], first: [1, 2], second: [1, 2], weights: [4]}
        channels: {size: [2, 4, 2, 3], first: [1], second: [1], weights: [4, 1, 1]}
        first_and_last: {size: [2, 3, 4], first: [0, 2], second: [0, 2], weights: [4]}
        unequal: {size: [2, 3, 4], first: [-1], second: [-1, -2], weights: [4]}
    let:
      outside: "spelling == 'epsilon_outside'"
    inputs:
      x: {shape: size}
      gamma: {shape: weights, constant: true}
      beta: {shape: weights, constant: true}
    nodes:
      mean: {op: ReduceMean, inputs: [x], with: {axes: first}}
      centred: {op: Sub, inputs: [x, mean]}
      again: {op: Sub, inputs: [x, mean], when: "spelling == 'two_subs'"}
      square:
        op: "'Mul' if spelling == 'square_by_mul' else 'Pow'"
        inputs: [centred, "'centred' if spelling == 'square_by_mul' else 2"]
      variance: {op: ReduceMean, inputs: [square], with: {axes: second}}
      safe: {op: Add, inputs: [variance, 0.125], when: not outside}
      root: {op: Sqrt, inputs: [safe]}
      deviation: {op: Add, inputs: [root, 0.125], when: outside}
      factor: {op: Reciprocal, inputs: [deviation], when: "spelling == 'reciprocal'"}
      normal:
        op: "'Mul' if spelling == 'reciprocal' else 'Div'"
        inputs: ["'again' if spelling == 'two_subs' else 'centred'", factor]
      scaled: {op: Mul, inputs: [normal, gamma]}
      y: {op: Add, inputs: [scaled, beta], when: "spelling != 'without_bias'"}

  # Mixed precision keeps the statistics in float32. ONNX Runtime takes the casts into the norm.
  norm_between_casts:
    axes:
      kind: [root_mean_square, centred]
      cast_back: [before_the_scale, at_the_end]
    let:
      early: "cast_back == 'before_the_scale'"
    inputs:
      x: {shape: [2, 3, 4], dtype: "'float16'"}
      gamma: {shape: [4], constant: true, dtype: "'float16' if early else 'float32'"}
      beta: {shape: [4], constant: true, dtype: "'float16' if early else 'float32'"}
    nodes:
      wide: {op: Cast, inputs: [x], with: {to: "'float32'"}}
      mean: {op: ReduceMean, inputs: [wide], with: {axes: [-1]}, when: "kind == 'centred'"}
      centred: {op: Sub, inputs: [wide, mean], when: "kind == 'centred'"}
      square: {op: Pow, inputs: [centred, 2]}
      variance: {op: ReduceMean, inputs: [square], with: {axes: [-1]}}
      safe: {op: Add, inputs: [variance, 0.125]}
      root: {op: Sqrt, inputs: [safe]}
      normal: {op: Div, inputs: [centred, root]}
      narrow: {op: Cast, inputs: [normal], with: {to: "'float16'"}, when: early}
      scaled: {op: Mul, inputs: [narrow, gamma]}
      shifted: {op: Add, inputs: [scaled, beta], when: "kind == 'centred'"}
      y: {op: Cast, inputs: [shifted], with: {to: "'float16'"}, when: not early}

  # An instance norm, or any other without scale and bias. OpenVINO makes MVN of it.
  spelled_mean_variance_norm:
    axes:
      spelling: [plain, epsilon_outside, two_means, root_by_pow]
      over: {image: [2, 3], sample: [1, 2, 3], batch: [0, 2, 3], channels: [1], unsorted: [-1, 1]}
    inputs:
      x: {shape: [2, 3, 2, 4]}
    nodes:
      mean: {op: ReduceMean, inputs: [x], with: {axes: over}}
      centred: {op: Sub, inputs: [x, mean]}
      mean_again: {op: ReduceMean, inputs: [x], with: {axes: over}, when: "spelling == 'two_means'"}
      again: {op: Sub, inputs: [x, mean_again], when: "spelling == 'two_means'"}
      square: {op: Pow, inputs: ["'again' if spelling == 'two_means' else 'centred'", 2]}
      variance: {op: ReduceMean, inputs: [square], with: {axes: over}}
      safe: {op: Add, inputs: [variance, 0.125], when: "spelling != 'epsilon_outside'"}
      root:
        op: "'Pow' if spelling == 'root_by_pow' else 'Sqrt'"
        inputs: "['safe', 0.5] if spelling == 'root_by_pow' else ['safe']"
      deviation: {op: Add, inputs: [root, 0.125], when: "spelling == 'epsilon_outside'"}
      y: {op: Div, inputs: [centred, deviation]}

  # An RMS norm that divides. ONNX Runtime makes SimplifiedLayerNormalization of it.
  rms_norm_by_division:
    axes:
      over:
        last: {across: [-1], weights: [4]}
        last_two: {across: [-2, -1], weights: [3, 4]}
        last_two_with_row: {across: [1, 2], weights: [4]}
        middle: {across: [1], weights: [3, 1]}
        first_and_last: {across: [0, 2], weights: [4]}
      epsilon: [0.125, 1.0e-6]
    inputs:
      gamma: {shape: weights, constant: true}
    nodes:
      square: {op: Pow, inputs: [x, 2]}
      mean: {op: ReduceMean, inputs: [square], with: {axes: across}}
      safe: {op: Add, inputs: [mean, epsilon]}
      root: {op: Sqrt, inputs: [safe]}
      normal: {op: Div, inputs: [x, root]}
      y: {op: Mul, inputs: [gamma, normal]}

  # Llama's RMS norm, which multiplies. ONNX Runtime, OpenVINO and tract each make one node of it.
  rms_norm_by_reciprocal:
    axes:
      spelling: [one_over_root, reciprocal, negative_power, square_by_mul, without_scale]
      over: {last: [-1], middle: [1], last_two: [-1, -2]}
    let:
      inverting: >-
        ['Reciprocal', 'root'] if spelling == 'reciprocal'
        else ['Pow', 'root', -0.5] if spelling == 'negative_power' else ['Div', 1, 'root']
    nodes:
      square:
        op: "'Mul' if spelling == 'square_by_mul' else 'Pow'"
        inputs: [x, "'x' if spelling == 'square_by_mul' else 2"]
      mean: {op: ReduceMean, inputs: [square], with: {axes: over}}
      safe: {op: Add, inputs: [mean, 0.125]}
      root: {op: Sqrt, inputs: [safe], when: "spelling != 'negative_power'"}
      factor: {op: "inverting[0]", inputs: "inverting[1:]"}
      normal: {op: Mul, inputs: [x, factor]}
      y: {op: Mul, inputs: [normal, gamma], when: "spelling != 'without_scale'"}

  # A residual before a layer norm. ONNX Runtime makes SkipLayerNormalization of it.
  skip_layer_norm:
    axes:
      biased: [neither, input, skip]
      residual: {whole: [2, 3, 4], one_sample: [1, 3, 4], one_position: [2, 1, 4], matrix: [3, 4]}
      over: {last: {axis: -1, weights: [4]}, last_two: {axis: 1, weights: [3, 4]}}
    inputs:
      skip: {shape: residual}
      bias: {shape: [4], constant: true}
      gamma: {shape: weights, constant: true}
      beta: {shape: weights, constant: true}
    nodes:
      left: {op: Add, inputs: [x, bias], when: "biased == 'input'"}
      right: {op: Add, inputs: [skip, bias], when: "biased == 'skip'"}
      total: {op: Add, inputs: [left, right]}
      y: {op: LayerNormalization, inputs: [total, gamma, beta], with: {axis: axis, epsilon: 0.125}}

  # PyTorch's group norm. OpenCV and OpenVINO make GroupNormalization of it.
  group_norm_by_reshape:
    axes:
      grouped:
        two: [0, 2, -1]
        one: [0, 1, -1]
        each_channel: [0, 4, -1]
        across_channels: [0, 3, -1]
        four_axes: [2, 2, -1, 1]
      inner: [neutral, weighted]
      weights: {channels: [4, 1, 1], columns: [4]}
      restored: [by_constant, by_shape]
    inputs:
      x: {shape: [2, 4, 3, 4]}
      inner_scale: {shape: "[grouped[1]]", constant: true}
      inner_bias: {shape: "[grouped[1]]", constant: true}
      gamma: {shape: weights, constant: true}
      beta: {shape: weights, constant: true}
    nodes:
      groups: {op: Reshape, inputs: [x], with: {shape: grouped}}
      normal:
        op: InstanceNormalization
        inputs: >-
          ['groups', [1] * grouped[1], [0] * grouped[1]] if inner == 'neutral'
          else ['groups', 'inner_scale', 'inner_bias']
        with: {epsilon: 0.125}
      size: {op: Shape, inputs: [x], when: "restored == 'by_shape'"}
      image: {op: Reshape, inputs: [normal, "'size' if restored == 'by_shape' else [2, 4, 3, 4]"]}
      scaled: {op: Mul, inputs: [image, gamma]}
      y: {op: Add, inputs: [scaled, beta]}

  # OpenVINO runs a scale, a shift and an activation inside the kernel of the norm before them.
  affine_after_norm:
    axes:
      op: [InstanceNormalization, LayerNormalization, LpNormalization]
      weights: {channels: [4, 1, 1], columns: [4], scalar: []}
    inputs:
      x: {shape: [2, 4, 3, 4]}
      scale: {shape: weights, constant: true}
      shift: {shape: weights, constant: true, data: unit}
    nodes:
      normal:
        op: op
        inputs: "['x', 'gamma', 'beta'] if op in ['InstanceNormalization', 'LayerNormalization'] else ['x']"
      scaled: {op: Mul, inputs: [normal, scale]}
      shifted: {op: Add, inputs: [scaled, shift]}
      y: {op: LeakyRelu, inputs: [shifted], with: {alpha: 0.25}}

  # PyTorch's normalize. OpenCV makes Normalize of it.
  l2_norm_by_reduce:
    axes:
      spelling: [clipped_and_expanded, bare, expanded_by_shape]
      floor: {values: {tiny: 1.0e-12, above_some_norms: 2}, when: "spelling != 'bare'"}
      over: {channels: [1], last: [-1], last_two: [1, 2]}
    nodes:
      norm: {op: ReduceL2, inputs: [x], with: {axes: over}}
      safe: {op: Clip, inputs: [norm, floor, 64], when: "spelling != 'bare'"}
      size: {op: Shape, inputs: [x], when: "spelling == 'expanded_by_shape'"}
      whole:
        op: Expand
        inputs: [safe, "'size' if spelling == 'expanded_by_shape' else [2, 3, 4]"]
        when: "spelling != 'bare'"
      y: {op: Div, inputs: [x, whole]}

  # OpenVINO makes NormalizeL2 of the forms with Pow. OpenCV makes Normalize of TensorFlow's form
  # and of the one with the epsilon outside, where the axes are an attribute.
  l2_norm_by_squares:
    axes:
      spelling: [floor, epsilon_inside, epsilon_outside, tensorflow]
      over: {channels: [1], last: [-1], last_two: [1, 2]}
      opset: {values: [11, 17], usual: 11}
    let:
      opset: null
      outside: "spelling == 'epsilon_outside'"
      multiplies: "spelling == 'tensorflow'"
      constant_nodes: outside
    nodes:
      square: {op: "'Mul' if multiplies else 'Pow'", inputs: [x, "'x' if multiplies else 2"]}
      total: {op: ReduceSum, inputs: [square], with: {axes: over}}
      safe: {op: "'Add' if spelling == 'epsilon_inside' else 'Max'", inputs: [total, 4], when: not outside}
      root: {op: Sqrt, inputs: [safe]}
      norm: {op: Add, inputs: [root, 0.125], when: outside}
      factor: {op: Reciprocal, inputs: [norm], when: multiplies}
      y: {op: "'Mul' if multiplies else 'Div'", inputs: [x, factor]}
