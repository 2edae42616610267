format: 1
engine: tvm[frontend=relax,layout=nhwc]
expectations:
  - op: Pad
    when: dtype == 'float4_e2m1fn'
    verdict: crash
    reason: it died of SIGSEGV
    flaky: true
  - op: Pad
    when: dtype in ['float8_e4m3fnuz', 'float8_e5m2fnuz'] and mode == 'constant' and pads_added and nonzero_value
    verdict: wrong_value
    reason: The constant is encoded with the bias of the other float8 type.
  - op: Pad
    when: dtype == 'float4_e2m1fn'
    verdict: refused
    reason: 'InternalError: Check failed: dtype.bits % 8 == 0 (4 vs. 0) :'
  - op: Pad
    when: mode == 'wrap' and nothing_left
    verdict: refused
    reason: 'InternalError: Check failed: pb->value != 0 (0 vs. 0) : Divide by zero'
  - op: AveragePool
    when: dtype == 'float32' and rank == 2 and not strided and not padded and several_planes
    verdict: refused
    reason: 'InternalError: LLVM module verification failed'
  - op: MaxPool
    when: dtype in ['float16', 'float32', 'float64'] and lowest_wins
    verdict: wrong_value
    reason: The maximum of minus infinity is the lowest finite float.
  - op: Resize
    when: dtype != 'uint8' and dtype != 'int8' and dtype != 'int16' and mode == 'nearest' and integer
    verdict: wrong_value
    reason: Integers pass through a 32-bit type.
  - op: Resize
    when: rank == 5 and not from_one and cropped
    verdict: wrong_value
    reason: resize3d reads its roi in reverse.
  - op: Resize
    when: rank == 5 and exclude_outside and mode == 'cubic' and not same_shape and not from_one
    verdict: wrong_value
    reason: resize3d applies exclude_outside with the weights of another axis.
  - op: Resize
    when: rank == 4 and outer_axes and not channels_last and not from_one and cropped
    verdict: wrong_value
    reason: resize3d reads its roi in reverse.
  - op: Resize
    when: coordinate_transformation_mode == 'tf_crop_and_resize' and not enlarges and not on_boundary and by_sizes
    verdict: refused
    reason: 'InternalError: Check failed: fb->value != 0 (0 vs. 0) : Divide by zero'
  - op: Resize
    when: coordinate_transformation_mode == 'tf_crop_and_resize' and to_one
    verdict: refused
    reason: 'InternalError: Check failed: fb->value != 0 (0 vs. 0) : Divide by zero'
  - op: Resize
    when: coordinate_transformation_mode == 'align_corners' and same_shape
    verdict: refused
    reason: 'InternalError: Check failed: fb->value != 0 (0 vs. 0) : Divide by zero'
  - op: Resize
    when: same_shape and on_boundary and by_sizes and has_axes and not flipped_roi
    verdict: refused
    reason: 'InternalError: Check failed: fb->value != 0 (0 vs. 0) : Divide by zero'
  - op: Resize
    when: nearest_mode in ['round_prefer_ceil', 'round_prefer_floor'] and float32_misses
    verdict: imprecise
    reason: Rounding in float32 tips a coordinate to the neighbouring cell.
    cpu_dependent: true
  - op: Resize
    when: dtype == 'float64'
    verdict: imprecise
    reason: It computes float64 in float32.
    cpu_dependent: true
  - op: Upsample
    when: dtype in ['int32', 'int64', 'uint32', 'uint64'] and mode == 'nearest'
    verdict: wrong_value
    reason: Integers pass through a 32-bit type.
  - op: Upsample
    when: dtype == 'float64' and mode == 'nearest'
    verdict: imprecise
    reason: It computes float64 in float32.
    cpu_dependent: true
