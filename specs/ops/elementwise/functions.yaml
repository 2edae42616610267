use: [unary, unary_sizes]
sweeps:
  sizes:
    values:
      bands: {first: [bands]}
      integers: {first: [powers]}
ops:
  Abs:
    axes: &signs
      contents: {values: [mixed, sparse, extreme, special], form: true}
  Neg: {axes: *signs}
  Sign: {axes: *signs}
  Ceil:
    axes: &wholes
      contents: {values: [mixed, halves, wide, extreme, special], form: true}
  Floor: {axes: *wholes}
  Round: {axes: *wholes}
  Acos:
    axes: &within_one
      contents: {values: [unit, halves, tiny, special], form: true}
  Asin: {axes: *within_one}
  Atanh: {axes: *within_one}
  Acosh:
    axes: &any_size
      contents: {values: [positive, halves, wide, tiny, special], form: true}
  Log: {axes: *any_size}
  Log1p: {axes: *any_size}
  Reciprocal: {axes: *any_size}
  Sqrt: {axes: *any_size}
  Asinh:
  Atan:
  Cos:
  Cosh:
  Erf:
    axes:
      # Version 9 also lists the integers, without saying what becomes of them.
      dtype: {values: [float32, float16, float64, bfloat16], form: true}
  Exp:
  Expm1:
  Sin:
  Sinh:
  Tan:
  Tanh:
