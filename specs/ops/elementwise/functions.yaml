use: [unary, elementwise_unary]
ops:
  Abs:
    axes: &signs
      contents: {values: [mixed, sparse, extreme, special], form: true}
  Neg: {axes: *signs}
  Sign: {axes: *signs}
  Ceil:
    sweeps: &large {values: {values: {large: {first: [thousands, whole_limit]}}}}
    axes: &wholes
      contents: {values: [mixed, halves, wide, extreme, special], form: true}
  Floor: {axes: *wholes, sweeps: *large}
  Round: {axes: *wholes, sweeps: *large}
  Acos:
    sweeps: &near_one {values: {values: {domain: {first: [near_one, square_underflow]}}}}
    axes: &within_one
      contents: {values: [unit, halves, tiny, special], form: true}
  Asin: {axes: *within_one, sweeps: *near_one}
  Atanh: {axes: *within_one, sweeps: *near_one}
  Acosh:
    # The recipes hold values below 1, and so give NaN.
    pinned:
      from_one: &from_one
        inputs: {first: {shape: [5, 7], value: "[1 + n * n / 8 for n in range(35)]", constant: false}}
      from_one_float16: {<<: *from_one, pick: {dtype: float16}}
    sweeps: &squares {values: {values: {squares: {first: [thousands, square_limit, square_underflow]}}}}
    axes: &any_size
      contents: {values: [positive, halves, wide, tiny, special], form: true}
  Log:
    axes: *any_size
    use: [elementwise_common]
    sweeps: &small {values: {values: {small: {first: [near_one, smallest]}}}}
  Log1p: {axes: *any_size, sweeps: *small}
  Reciprocal: {axes: *any_size, sweeps: *small}
  Sqrt: {axes: *any_size, use: [elementwise_common], sweeps: *small}
  Asinh: {sweeps: *squares}
  Atan: {sweeps: *squares}
  Cos:
    sweeps: &periods {values: {values: {periods: {first: [saturating, thousands, whole_limit]}}}}
  Cosh: {use: [elementwise_exponential]}
  Erf:
    use: [elementwise_tokens]
    sweeps: {values: {values: {flat: {first: [saturating, square_limit]}}}}
    axes:
      # Version 9 also lists the integers, without saying what becomes of them.
      dtype: {values: [float32, float16, float64, bfloat16], form: true}
  Exp: {use: [elementwise_exponential, elementwise_common]}
  Expm1: {use: [elementwise_exponential]}
  Sin: {sweeps: *periods}
  Sinh: {use: [elementwise_exponential]}
  Tan: {sweeps: *periods}
  Tanh: {use: [elementwise_exponential, elementwise_tokens]}
