use: [unary, elementwise_unary]
axes:
  contents: {values: [special], form: true}
ops:
  BitwiseNot:
    axes:
      contents: {values: [mixed, extreme], form: true}
  Not:
    sweeps: {values: null}
  IsNaN:
    ordinary: &their_purpose {X: [not_finite]}
    sweeps:
      sizes: &drawn {inputs: {first: {value: null, data: special}}}
      planes: *drawn
      values: &plain {inputs: {first: {value: null, data: mixed}}}
    inputs: &non_finite
      # The recipes keep the 8-bit floats finite.
      first:
        shape: size
        value: "[[nan, 1, inf, -2, -inf, 0, 240][i % 7] for i in range(prod(size))]"
        constant: false
  IsInf:
    ordinary: *their_purpose
    use: [options]
    axes:
      detect_negative: [1, 0]
      detect_positive: [1, 0]
    inputs: *non_finite
    attributes: {detect_negative: detect_negative, detect_positive: detect_positive}
    sweeps:
      sizes: {<<: *drawn, cross: {detect_negative: all, detect_positive: all}, cases: 6}
      planes: *drawn
      values: *plain
