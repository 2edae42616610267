use: [binary]
ops:
  Add:
  Sub:
  Mul:
    let: {right_data: "'small' if contents == 'large' else left_data"}
  Div:
    let: &divisor
      # No integer is divided by zero, and the lowest one not by minus one.
      right_data: >-
        'small' if contents == 'large' else 'positive' if contents == 'edge' and 'int' in dtype else left_data
  Mod:
    use: [options]
    axes:
      fmod: [0, 1]
    let: *divisor
    require: ["fmod == 1 or 'int' in dtype or opset >= 28"]
    attributes: {fmod: fmod}
    invalid:
      fmod_known: {attributes: {fmod: 2}}
