# What is folded into a convolution's weights and bias, or fused behind it.
graphs:
  batchnorm_into_conv:
    use: [filtered]
    axes:
      gamma: {positive: [1, 2, 3, 0.5], negative: [-1, 2, -3, -0.5], zero: [0, 2, 1, 0]}
      epsilon: {unstated: null, large: 0.25}
      statistics: [constant, fed]
    cross: [op, grouping, gamma]
    inputs:
      mean: {shape: [4], constant: "statistics == 'constant'"}
    nodes:
      y:
        op: BatchNormalization
        inputs: [t, gamma, [1, -2, 0.5, 3], mean, [0.25, 1, 2, 0.01]]
        with: {epsilon: epsilon}

  arithmetic_into_conv:
    use: [filtered]
    axes:
      arithmetic: [Add, Mul, Sub]
      along: [channels, channels_in_full, nothing, columns, batch, a_new_axis, everything]
      order: [constant_second, constant_first]
    cross: [[op, arithmetic, along], [op, arithmetic, grouping], [arithmetic, bias, along]]
    let:
      shape: >-
        [4, *ones] if along == 'channels' else [1, 4, *ones] if along == 'channels_in_full'
        else [] if along == 'nothing' else [4] if along == 'columns'
        else [4, 1, *ones] if along == 'batch' else [1, 1, 4, *ones] if along == 'a_new_axis'
        else [1, 4, *[3, 4][-rank:]]
    inputs:
      k: {shape: shape, constant: true, data: distinct}
    nodes:
      y: {op: arithmetic, inputs: "['t', 'k'] if order == 'constant_second' else ['k', 't']"}
    pinned:
      multiplied: {pick: {arithmetic: Mul}}
      multiplied_transposed: {pick: {arithmetic: Mul, op: ConvTranspose}}

  affine_around_conv:
    use: [graph]
    axes:
      side: [after, before]
      pads: {zero: [0, 0, 0, 0], unstated: null, one: [1, 1, 1, 1]}
      kernel: [1, 2]
      group: [1, 2]
      scale: {scalar: -2, one_element: [3], columns: [1, 2, 3, 4]}
    cross: [side, pads, kernel]
    require: ["scale != [1, 2, 3, 4] or side == 'before'"]
    inputs:
      x: {shape: [1, 2, 3, 4]}
      w: {shape: "[4, 2 // group, kernel, kernel]", constant: true}
      b: {shape: [4], constant: true}
    nodes:
      x1: {op: Mul, inputs: [x, scale], when: "side == 'before'"}
      x2: {op: Add, inputs: [x1, 0.5], when: "side == 'before'"}
      t: {op: Conv, inputs: [x2, w, b], with: {pads: pads, group: group}}
      u: {op: Mul, inputs: [t, scale], when: "side == 'after'"}
      y: {op: Add, inputs: [u, 0.5], when: "side == 'after'"}

  activation_after_conv:
    use: [watched]
    axes:
      op:
        Relu: {low: null, high: null, alpha: null}
        Clip: {low: 0, high: 6, alpha: null}
        LeakyRelu: {low: null, high: null, alpha: 0.25}
        HardSigmoid: {low: null, high: null, alpha: 0.125}
        Sigmoid: {low: null, high: null, alpha: null}
      residual: [none, whole, broadcast]
      group: [1, 8]
    inputs:
      x: {shape: [1, 8, 3, 3]}
      w: {shape: "[8, 8 // group, 2, 2]", constant: true}
      b: {shape: [8], constant: true}
      r: {shape: "[1, 8, 2, 2] if residual == 'whole' else [1, 8, 1, 2]"}
    nodes:
      t: {op: Conv, inputs: [x, w, b], with: {group: group}}
      u: {op: Add, inputs: [t, r], when: "residual != 'none'"}
      y: {op: op, inputs: [u], with: {min: low, max: high, alpha: alpha}}

  plain_conv:
    use: [graph]
    axes:
      op: [Conv, ConvTranspose]
      bias: {zeros: [0, 0], tiny: [0, 1.0e-9], none: null}
      auto_pad: {unstated: null, valid: VALID, same_upper: SAME_UPPER, same_lower: SAME_LOWER}
      stride: [1, 2]
      dilation: [1, 2]
    cross: [[op, auto_pad, dilation]]
    inputs:
      x: {shape: [1, 2, 5, 4]}
      w: {shape: [2, 2, 2, 3], constant: true}
    require: ["dilation == 1 or auto_pad != 'VALID'", "dilation == 1 or auto_pad or op != 'Conv'"]
    nodes:
      y:
        op: op
        inputs: [x, w]
        with: {B: bias, auto_pad: auto_pad, strides: "[stride] * 2", dilations: "[dilation] * 2"}
