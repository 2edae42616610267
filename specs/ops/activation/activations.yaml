use: [unary]
ops:
  Relu:
    axes:
      contents: {values: [mixed, sparse, extreme, special], form: true}
  HardSwish:
  Mish:
  Sigmoid:
  Softplus:
  Softsign:
  Celu:
    use: [options]
    axes:
      # Only the later version has other types than float32, so it needs more than one case.
      opset: {values: [12, 28], form: true}
      alpha: &alphas [1.0, 0.25, 2.5]
    attributes: {alpha: alpha}
  Elu: &with_alpha
    use: [options]
    axes:
      alpha: *alphas
    attributes: {alpha: alpha}
  Swish: *with_alpha
  ThresholdedRelu:
    use: [options]
    axes:
      alpha: [1.0, 0.0, -1.5]
    attributes: {alpha: alpha}
  LeakyRelu:
    use: [options]
    axes:
      alpha: [0.01, 0.25, 2.5, -0.5]
    attributes: {alpha: alpha}
  HardSigmoid:
    use: [options]
    axes:
      alpha: [0.2, 0.16666667, 0.75, -0.5]
      beta: [0.5, 0.25]
    attributes: {alpha: alpha, beta: beta}
  Selu:
    use: [options]
    axes:
      alpha: [1.67326319217681884765625, 0.5]
      gamma: [1.05070102214813232421875, 3.0]
    attributes: {alpha: alpha, gamma: gamma}
  Shrink:
    use: [options]
    axes:
      contents: {values: [small, halves, special], form: true}
      lambd: [0.5, 2.0]
      bias: [0.0, 1.0, 1.5]
    require: ["contents != 'special' or 'float' in dtype"]
    attributes: {bias: bias, lambd: lambd}
  Gelu:
    use: [options]
    axes: &approximation
      approximate: [none, tanh]
    attributes: {approximate: approximate}
    invalid:
      approximate_known: {attributes: {approximate: "'sigmoid'"}}
  GeGLU:
    use: [options]
    axes: *approximation
    inputs: &gated
      B: {shape: size}
    attributes: {approximate: approximate}
    invalid: &unequal
      shapes_match: {inputs: {B: {shape: [7]}}}
  SwiGLU:
    use: [options]
    axes:
      alpha: [1.0, 0.25, 2.5]
    inputs: *gated
    attributes: {alpha: alpha}
    invalid: *unequal
