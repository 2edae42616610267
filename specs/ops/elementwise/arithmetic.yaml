use: [binary, elementwise_arithmetic]
ops:
  Add: {use: [elementwise_operands]}
  Sub: {use: [elementwise_operands]}
  Mul:
    use: [elementwise_operands]
    sweeps: {values: {values: {powers_first: {first: [powers]}}}}
    let: {right_data: "'small' if contents == 'large' else left_data"}
  Div:
    use: [elementwise_operands]
    sweeps:
      values: {values: &quotients {ends_first: {first: [ends], second: [powers]}, powers_first: {first: [powers]}}}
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
      fmod_known:
        attributes: {fmod: 2}
        since: 13
        says:
          - Its value must be `0` (default) or `1`.
          - the `fmod` attribute which must be `0` (default), or `1`.
    sweeps:
      broadcasts: &either {cross: {fmod: all}}
      types: *either
      folded: {cross: {fmod: all}, cases: 2}
      values:
        cross: {fmod: all}
        values: {<<: *quotients, large_first: {first: [whole_limit, largest]}}
        value_cases: 2
      float_numbers: {pick: {fmod: 1}}
      corners: {pick: {fmod: 1}}
      integer_numbers: {cross: {fmod: all}, cases: 12}
      # The remainder is zero, but the processor traps on the quotient.
      lowest_by_minus_one:
        cross: {dtype: [int32, int64, int16, int8], fmod: all, constant: all}
        choices: {divisors: [one, each]}
        inputs:
          first: {shape: [2, 19]}
          second: {shape: "[] if divisors == 'one' else [2, 19]", value: "-1 if divisors == 'one' else [-1] * 38"}
        patterns: {first: "'ends'"}
        cases: 4
        open_cases: 0
        rerun_cases: 0
