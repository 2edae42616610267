use: [unary, elementwise_unary]
ops:
  Relu:
    use: [elementwise_images]
    axes:
      contents: {values: [mixed, sparse, extreme, special], form: true}
  HardSwish:
    use: [elementwise_images]
    sweeps: {values: {values: {squares: {first: [saturating, square_limit]}}}}
  Mish: {use: [elementwise_exponential]}
  Sigmoid: {use: [elementwise_exponential, elementwise_images]}
  Softplus: {use: [elementwise_exponential]}
  Softsign:
  Celu:
    use: [options, elementwise_exponential]
    axes:
      # Only the later version has other types than float32, so it needs more than one case.
      opset: {values: [12, 28], form: true}
      alpha: &alphas [1.0, 0.25, 2.5]
    attributes: {alpha: alpha}
    sweeps:
      sizes: {cross: {alpha: all}, let: &earliest {opset: "12 if dtype == 'float32' else 28"}}
      planes: {let: *earliest}
      values: {let: *earliest}
  Elu: &with_alpha
    use: [options, elementwise_exponential]
    sweeps: &each_alpha
      sizes:
        cross: {alpha: all}
        # With these, a shortcut through Relu or through a maximum applies, or goes wrong.
        layers: {zero_alpha: {alpha: 0}, negative_alpha: {alpha: -1}}
    axes:
      alpha: *alphas
    attributes: {alpha: alpha}
  Swish: *with_alpha
  ThresholdedRelu:
    use: [options]
    sweeps: *each_alpha
    axes:
      alpha: [1.0, 0.0, -1.5]
    attributes: {alpha: alpha}
  LeakyRelu:
    use: [options, elementwise_images]
    sweeps: *each_alpha
    axes:
      alpha: [0.01, 0.25, 2.5, -0.5]
    attributes: {alpha: alpha}
  HardSigmoid:
    use: [options]
    sweeps:
      sizes: {cross: {alpha: all, beta: all}}
      # The slope of MobileNet, and the only one that some engines have.
      planes: &sixth {pick: {alpha: 0.16666667}}
      values: *sixth
    axes:
      alpha: [0.2, 0.16666667, 0.75, -0.5]
      beta: [0.5, 0.25]
    attributes: {alpha: alpha, beta: beta}
  Selu:
    use: [options, elementwise_exponential]
    axes:
      alpha: [1.67326319217681884765625, 0.5]
      gamma: [1.05070102214813232421875, 3.0]
    attributes: {alpha: alpha, gamma: gamma}
  Shrink:
    use: [options]
    sweeps: {sizes: {cross: {lambd: all, bias: all}}}
    axes:
      contents: {values: [small, halves, special], form: true}
      lambd: [0.5, 2.0]
      bias: [0.0, 1.0, 1.5]
    require: ["contents != 'special' or 'float' in dtype"]
    attributes: {bias: bias, lambd: lambd}
  Gelu:
    use: [options, elementwise_tokens]
    sweeps: &cubes
      sizes: {cross: {approximate: all}}
      planes: {cross: {approximate: all}}
      values:
        cross: {approximate: all}
        values: {cubes: {first: [saturating, thousands, square_limit]}}
        value_cases: 2
    axes: &approximation
      approximate: [none, tanh]
    attributes: {approximate: approximate}
    invalid:
      approximate_known:
        attributes: {approximate: "'sigmoid'"}
        says: 'Gelu approximation algorithm: `"tanh"`, `"none"`(default).'
  GeGLU:
    use: [options]
    sweeps: {<<: *cubes, folded: &gate_too {inputs: {B: {constant: true}}}}
    axes: *approximation
    inputs: &gated
      B: {shape: size}
    attributes: {approximate: approximate}
    invalid: &unequal
      shapes_match:
        inputs: {B: {shape: [7]}}
        says: Inputs `A` and `B` must have identical shapes; broadcasting is not applied
  SwiGLU:
    use: [options, elementwise_exponential]
    sweeps: {<<: *each_alpha, folded: *gate_too}
    axes:
      alpha: [1.0, 0.25, 2.5]
    inputs: *gated
    attributes: {alpha: alpha}
    invalid: *unequal
