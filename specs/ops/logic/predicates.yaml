use: [unary]
axes:
  contents: {values: [special], form: true}
ops:
  BitwiseNot:
    axes:
      contents: {values: [mixed, extreme], form: true}
  Not:
  IsNaN:
    inputs: &non_finite
      # The recipes keep the 8-bit floats finite.
      first:
        shape: size
        value: "[[nan, 1, inf, -2, -inf, 0, 240][i % 7] for i in range(prod(size))]"
        constant: false
  IsInf:
    use: [options]
    axes:
      detect_negative: [1, 0]
      detect_positive: [1, 0]
    inputs: *non_finite
    attributes: {detect_negative: detect_negative, detect_positive: detect_positive}
