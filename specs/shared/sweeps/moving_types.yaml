# Each `once` type with the values that an operator picks here, as `form` axes get no witnesses.
sweeps:
  types:
    cross: {dtype: [int8, int16, int32, uint16, uint32, uint64, float64, bfloat16]}
    ladder: false
    cases: 1
    open_cases: 0
    rerun_cases: 0
