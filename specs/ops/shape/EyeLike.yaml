op: EyeLike
use: [moving, options, moving_planes]
axes:
  size: {values: {square: [3, 3], wide: [2, 5], tall: [4, 2], empty: [0, 3]}, once: [empty], form: true}
  k: [0, 1, -1, 7]
  made: {values: {same: null, float32: float32, int64: int64, float64: float64, bool: bool}, form: true}
inputs:
  input: {shape: size, data: contents}
attributes: {dtype: made, k: k}
traits:
  square: "input.shape[0] == input.shape[1]"
glossary:
  square: the matrix is square
invalid:
  input_is_2d:
    set: {size: [2, 2, 2]}
    says: Only 2D tensors are supported, i.e. input T1 must be of rank 2.
sweeps:
  sizes:
    sizes: {columns: {most: 600}, rows: {most: 600}}
    cross: {dtype: [float32, int64, float16], made: all}
    choices:
      diagonal: [main, above, below, top_corner, bottom_corner]
    let:
      size: "[rows, columns]"
      k: >-
        0 if diagonal == 'main' else columns // 2 if diagonal == 'above' else -(rows // 2) if diagonal == 'below'
        else columns - 1 if diagonal == 'top_corner' else 1 - rows
    ladder: false
    rerun_cases: 1
