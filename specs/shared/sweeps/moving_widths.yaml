# A kernel that moves elements has a variant for each width, and some convert to a type of their own.
sweeps:
  sizes:
    cross: {dtype: [float32, float16, int64, uint8, int32, bool]}
    limit: 80000
