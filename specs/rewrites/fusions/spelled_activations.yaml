# Activations and softmax as exporters spell them out.
passes_from: deep
inputs:
  x: {shape: [2, 3, 4]}
outputs:
  y: {}

graphs:
  # The exact GELU in its other orders. ONNX Runtime, OpenVINO and OpenCV each take some of them.
  gelu_by_erf:
    axes:
      halved: [input, gate]
      root: {divided: {by: Div, factor: 1.4142135381698608}, multiplied: {by: Mul, factor: 0.7071067690849304}}
    nodes:
      scaled: {op: by, inputs: [x, factor]}
      erf: {op: Erf, inputs: [scaled]}
      doubled: {op: Add, inputs: [erf, 1]}
      gate: {op: Mul, inputs: [doubled, 0.5], when: "halved == 'gate'"}
      half: {op: Mul, inputs: [x, 0.5], when: "halved == 'input'"}
      y: {op: Mul, inputs: [half, gate]}

  # ONNX Runtime makes BiasGelu or FastGelu of it.
  bias_gelu:
    axes:
      approximate: [none, tanh]
      columns: {as_many_as_the_bias: 4, one: 1}
    let: {opset: 21}
    inputs:
      x: {shape: "[2, 3, columns]"}
      bias: {shape: [4], constant: true}
    nodes:
      biased: {op: Add, inputs: [x, bias]}
      y: {op: Gelu, inputs: [biased], with: {approximate: approximate}}

  # The GELU of GPT-2. ONNX Runtime makes FastGelu of it unless it ends the graph. OpenVINO
  # fuses it too.
  gelu_by_tanh:
    axes:
      halved: [input, result, gate]
    nodes:
      cube: {op: Pow, inputs: [x, 3]}
      small: {op: Mul, inputs: [cube, 0.044714998453855515]}
      total: {op: Add, inputs: [x, small]}
      scaled: {op: Mul, inputs: [total, 0.7978845834732056]}
      tanh: {op: Tanh, inputs: [scaled]}
      doubled: {op: Add, inputs: [tanh, 1]}
      gate: {op: Mul, inputs: [doubled, 0.5], when: "halved == 'gate'"}
      half: {op: Mul, inputs: [x, 0.5], when: "halved == 'input'"}
      product: {op: Mul, inputs: [half, gate]}
      gelu: {op: Mul, inputs: [product, 0.5], when: "halved == 'result'"}
      y: {op: Neg, inputs: [gelu]}

  # The same as PyTorch exports it before opset 20. OpenCV makes GeluApproximation of it.
  gelu_by_tanh_of_products:
    nodes:
      square: {op: Mul, inputs: [x, x]}
      cube: {op: Mul, inputs: [x, square]}
      small: {op: Mul, inputs: [0.044714998453855515, cube]}
      total: {op: Add, inputs: [x, small]}
      scaled: {op: Mul, inputs: [0.7978845834732056, total]}
      tanh: {op: Tanh, inputs: [scaled]}
      gate: {op: Add, inputs: [1, tanh]}
      product: {op: Mul, inputs: [x, gate]}
      y: {op: Mul, inputs: [0.5, product]}

  # The same with x taken out of the sum, which ONNX Runtime and OpenVINO match apart.
  gelu_by_tanh_factored:
    nodes:
      small: {op: Mul, inputs: [x, 0.044714998453855515]}
      square: {op: Mul, inputs: [small, x]}
      total: {op: Add, inputs: [square, 1]}
      scaled: {op: Mul, inputs: [x, 0.7978845834732056]}
      inner: {op: Mul, inputs: [scaled, total]}
      tanh: {op: Tanh, inputs: [inner]}
      gate: {op: Add, inputs: [tanh, 1]}
      half: {op: Mul, inputs: [x, 0.5]}
      gelu: {op: Mul, inputs: [half, gate]}
      y: {op: Neg, inputs: [gelu]}

  # OpenVINO makes Swish of it.
  swish_by_exp:
    axes:
      beta: {none: null, stated: 1.5}
    nodes:
      scaled: {op: Mul, inputs: [x, beta], when: beta}
      minus: {op: Neg, inputs: [scaled]}
      exp: {op: Exp, inputs: [minus]}
      total: {op: Add, inputs: [exp, 1]}
      y: {op: Div, inputs: [x, total]}

  # SwiGLU and its kin: one half of a tensor gates the other.
  gated_halves:
    axes:
      halves: [split, sliced]
      gate_is: [swish, sigmoid]
    let:
      sliced: "halves == 'sliced'"
    inputs:
      x: {shape: [2, 3, 8]}
    nodes:
      low: {op: Split, inputs: [x, [4, 4]], with: {axis: -1}, also: [high], when: not sliced}
      front: {op: Slice, inputs: [x, [0], [4], [-1]], when: sliced}
      back: {op: Slice, inputs: [x, [4], [8], [-1]], when: sliced}
      sigmoid: {op: Sigmoid, inputs: ["'front' if sliced else 'low'"]}
      gate: {op: Mul, inputs: [sigmoid, "'front' if sliced else 'low'"], when: "gate_is == 'swish'"}
      y: {op: Mul, inputs: [gate, "'back' if sliced else 'high'"]}

  # OpenVINO and OpenCV make Softplus of it.
  softplus_by_log:
    nodes:
      exp: {op: Exp, inputs: [x]}
      total: {op: Add, inputs: [exp, 1]}
      y: {op: Log, inputs: [total]}

  # OpenVINO and OpenCV make Mish of it.
  spelled_mish:
    axes:
      softplus: [operator, by_log]
    nodes:
      exp: {op: Exp, inputs: [x], when: "softplus == 'by_log'"}
      total: {op: Add, inputs: [exp, 1], when: "softplus == 'by_log'"}
      soft: {op: "'Log' if softplus == 'by_log' else 'Softplus'", inputs: [total]}
      gate: {op: Tanh, inputs: [soft]}
      y: {op: Mul, inputs: [x, gate]}

  # OpenVINO makes SoftSign of it.
  spelled_softsign:
    nodes:
      size: {op: Abs, inputs: [x]}
      total: {op: Add, inputs: [size, 1]}
      y: {op: Div, inputs: [x, total]}

  # OpenVINO makes HSigmoid or HSwish of these. The stated values reach past both corners.
  hard_gate_by_min:
    axes:
      floor: [Relu, Max]
      gated: [false, true]
      sixth: {divided: {by: Div, factor: 6}, multiplied: {by: Mul, factor: 0.1666666716337204}}
    inputs:
      x: {value: [[-7.5, -3.25, -2.75, -1.5], [-0.5, 0.25, 1.25, 2], [2.75, 3.25, 4.5, 8]], constant: false}
    nodes:
      shifted: {op: Add, inputs: [x, 3]}
      above: {op: floor, inputs: "['shifted'] if floor == 'Relu' else ['shifted', 0]"}
      between: {op: Min, inputs: [above, 6]}
      product: {op: Mul, inputs: [x, between], when: gated}
      y: {op: by, inputs: ["'product' if gated else 'between'", factor]}

  # PyTorch's hard swish before opset 14. OpenCV makes HardSwish of it.
  hard_swish_by_hard_sigmoid:
    axes:
      slope: {a_sixth: 0.1666666716337204, unstated: null}
    inputs:
      x: {value: [[-7.5, -3.25, -2.75, -1.5], [-0.5, 0.25, 1.25, 2], [2.75, 3.25, 4.5, 8]], constant: false}
    nodes:
      gate: {op: HardSigmoid, inputs: [x], with: {alpha: slope, beta: 0.5}}
      y: {op: Mul, inputs: [x, gate]}

  # OpenVINO makes a leaky ReLU of it, which is right only for a slope of at most 1.
  leaky_relu_by_max:
    axes:
      slope: {small: 0.25, above_one: 1.5, per_column: [0.25, 2, -0.5, 0.75]}
    nodes:
      scaled: {op: Mul, inputs: [x, slope]}
      y: {op: Max, inputs: [x, scaled]}

  # Keras's PReLU. OpenVINO makes PRelu of it, which reads a vector as one slope for each channel.
  prelu_by_relus:
    axes:
      spelling: [subtracted, negated_and_added, times_minus_one]
      slopes: {channels: [4, 1], columns: [4], scalar: []}
    inputs:
      x: {shape: [2, 4, 4]}
      slope: {shape: slopes, constant: true}
    nodes:
      positive: {op: Relu, inputs: [x]}
      minus:
        op: "'Mul' if spelling == 'times_minus_one' else 'Neg'"
        inputs: "['x', -1] if spelling == 'times_minus_one' else ['x']"
      size: {op: Relu, inputs: [minus]}
      negative: {op: Neg, inputs: [size], when: "spelling == 'negated_and_added'"}
      scaled: {op: Mul, inputs: [negative, slope]}
      y: {op: "'Sub' if spelling == 'subtracted' else 'Add'", inputs: [positive, scaled]}

  # TensorFlow's PReLU, which OpenVINO matches as well.
  prelu_by_abs:
    axes:
      slopes: {channels: [4, 1], columns: [4]}
    inputs:
      x: {shape: [2, 4, 4]}
      slope: {shape: slopes, constant: true}
    nodes:
      positive: {op: Relu, inputs: [x]}
      size: {op: Abs, inputs: [x]}
      doubled: {op: Sub, inputs: [x, size]}
      scaled: {op: Mul, inputs: [doubled, slope]}
      half: {op: Mul, inputs: [scaled, 0.5]}
      y: {op: Add, inputs: [positive, half]}

  # A leaky ReLU or an ELU as JAX writes it. OpenVINO compiles such a run into one kernel.
  activation_by_where:
    axes:
      below: [leaky, elu]
    nodes:
      above: {op: Greater, inputs: [x, 0]}
      exp: {op: Exp, inputs: [x], when: "below == 'elu'"}
      less_one: {op: Sub, inputs: [exp, 1], when: "below == 'elu'"}
      scaled: {op: Mul, inputs: [less_one, 0.25]}
      y: {op: Where, inputs: [above, x, scaled]}

  # OpenCV makes Celu of it.
  celu_by_elu:
    let: {constant_nodes: true}
    nodes:
      scaled: {op: Div, inputs: [x, 1.5]}
      elu: {op: Elu, inputs: [scaled], with: {alpha: 1}}
      y: {op: Mul, inputs: [1.5, elu]}

  # OpenVINO makes Softmax of it, and so does OpenCV where the axes are an attribute.
  softmax_by_exp:
    axes:
      over: {last: [-1], middle: [1], last_two: [1, 2]}
      opset: {values: [11, 18], usual: 11}
    nodes:
      exp: {op: Exp, inputs: [x]}
      total: {op: ReduceSum, inputs: [exp], with: {axes: over}}
      y: {op: Div, inputs: [exp, total]}

  # OpenVINO and OpenCV make Softmax of it, which is right only if the maximum is constant along
  # the axis of the sum.
  softmax_with_maximum:
    axes:
      result: [softmax, log_softmax]
      over:
        last: {peak_over: [2], sum_over: [2]}
        from_the_end: {peak_over: [-1], sum_over: [-1]}
        middle: {peak_over: [1], sum_over: [1]}
        unequal: {peak_over: [1], sum_over: [2]}
        last_two: {peak_over: [1, 2], sum_over: [1, 2]}
    let: {opset: 17}
    nodes:
      peak: {op: ReduceMax, inputs: [x], with: {axes: peak_over}}
      shifted: {op: Sub, inputs: [x, peak]}
      exp: {op: Exp, inputs: [shifted]}
      total: {op: ReduceSum, inputs: [exp], with: {axes: sum_over}}
      log: {op: Log, inputs: [total], when: "result == 'log_softmax'"}
      y:
        op: "'Div' if result == 'softmax' else 'Sub'"
        inputs: ["'exp' if result == 'softmax' else 'shifted'", log]

  # A temperature and a bias before a softmax, the part of attention between its products.
  scale_and_bias_before_softmax:
    axes:
      addend: {keys: [2, 1, 1, 4], positions: [3, 4], whole: [2, 2, 3, 4], queries: [3, 1]}
      axis: [-1, 2]
    inputs:
      x: {shape: [2, 2, 3, 4]}
      bias: {shape: addend}
    nodes:
      scaled: {op: Mul, inputs: [x, 0.75]}
      biased: {op: Add, inputs: [scaled, bias]}
      y: {op: Softmax, inputs: [biased], with: {axis: axis}}
