op: Upsample
use: [resizing, resize_sizes]
axes:
  opset: {values: [9], form: true}
  mode: [nearest, linear]
  ratio:
    double: {lengths: [4, 3, 2], factors: [2, 2, 2]}
    uneven: {lengths: [3, 2, 2], factors: [3, 4, 2]}
    half_step: {lengths: [4, 2, 2], factors: [1.5, 2.5, 1.5]}
    fractional: {lengths: [5, 3, 3], factors: [1.7, 2.25, 1.4]}
    barely: {lengths: [3, 4, 2], factors: [1.25, 1.125, 1.25]}
    from_one: {lengths: [1, 3, 1], factors: [3, 2, 2]}
    unchanged: {lengths: [4, 3, 2], factors: [1, 1, 1]}
inputs:
  scales: {value: scale, constant: constants}
invalid:
  scales_at_least_one:
    inputs: {scales: {value: [1, 1, 0.5, 2]}}
    says: It takes value greater than or equal to 1.
pinned:
  # Resize has the same input at opsets 10 and 19: all three must give one answer.
  twin_nearest:
    set: {lengths: [5, 3, 1], factors: [3, 2, 1]}
    inputs: {X: {value: twin}}
  twin_linear: {set: {lengths: [5, 3, 1], factors: [3, 2, 1], mode: linear}, inputs: {X: {value: twin}}}
sweeps:
  images:
    sizes: {width: {most: 1031}, channels: {most: 263}}
    cross: {dtype: [float32, float16, uint8], mode: all}
    choices:
      factors: {double: [2, 2, 2], whole: [8, 3, 1], fractional: [1.375, 2.5, 1.5]}
    limit: 80000
    ladder: false
    cases: 24
    rerun_cases: 4
    open_cases: 5
