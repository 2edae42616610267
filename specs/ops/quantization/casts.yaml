use: [casting]
ops:
  Cast:
    attributes: {to: to_dtype}
    traits: {to_dtype: null, to_integer: "'int' in to", to_float8: "'float8' in to"}
  CastLike:
    inputs:
      target_type: {shape: [1], dtype: to_dtype, constant: true}
