use: [casting, unary_sizes, folding]
sweeps:
  folded:
    cross: {dtype: [float32, int64], to_dtype: [float16, float32, int64, int32, uint8, bool]}
    patterns: {first: "'beside_halves' if 'float' in dtype else 'powers'"}
    cases: 6
  sizes:
    cross: {to_dtype: [float16, float32, int32, int64, uint8, int8, bool, bfloat16]}
    cases: 16
    values:
      bands: {first: [saturating, thousands, whole_limit, any_magnitude, subnormal, near_one]}
      integers: {first: [powers, ends]}
  # Each pair of types has a loop of its own.
  pairs:
    sizes: {length: {least: 67, usual: 67, most: 99}}
    cross:
      dtype: &types [float32, float16, float64, bfloat16, int64, int32, int16, int8, uint64, uint32, uint16, uint8, bool]
      to_dtype: *types
    choices: {magnitudes: [saturating, thousands, whole_limit]}
    let: {size: "[length]"}
    patterns: {first: "magnitudes if 'float' in dtype else 'ends' if magnitudes == 'thousands' else 'powers'"}
    ladder: false
    cases: 40
    rerun_cases: 0
    open_cases: 0
    values:
      special: {first: [nan_last, inf_middle]}
    value_cases: 6
ops:
  Cast:
    attributes: {to: to_dtype}
    traits: {to_dtype: null, to_integer: "'int' in to", to_float8: "'float8' in to"}
  CastLike:
    inputs:
      target_type: {shape: [1], dtype: to_dtype, constant: true}
