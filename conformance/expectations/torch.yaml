format: 1
engine: torch
expectations:
  - op: SpaceToDepth
    when: blocksize >= 2 and empty
    verdict: wrong_shape
    reason: pixel_unshuffle returns an empty input with its shape unchanged.
  - op: LpPool
    when: last_window_overhangs
    verdict: wrong_value
    reason: lp_pool scales the mean of a partial window by the full kernel size.
  - op: Resize
    when: keep_aspect_ratio_policy == 'stretch' and scaled_to_same_size
    verdict: wrong_value
    reason: An axis whose size stays or doubles ignores scale_factor, while the others use it.
  - op: Resize
    when: coordinate_transformation_mode == 'asymmetric' and scaled_to_double and not on_boundary
    verdict: wrong_value
    reason: An axis whose size stays or doubles ignores scale_factor, while the others use it.
  - op: Resize
    when: exclude_outside and keep_aspect_ratio_policy == 'stretch' and not unscaled_inner_axis and to_one
    verdict: wrong_value
    reason: With antialias and an output one cell wide, rows come out wrong.
  - op: Resize
    when: float32_misses and not on_tie
    verdict: imprecise
    reason: float32 tips a coordinate that is exactly on a boundary.
    cpu_dependent: true
  - op: Resize
    when: mode == 'cubic' and integer
    verdict: imprecise
    reason: Integers are rounded after each axis.
    cpu_dependent: true
  - op: Upsample
    when: rank in [2, 4] and fractional_size and not on_boundary
    verdict: wrong_value
    reason: An axis whose size stays or doubles ignores scale_factor, while the others use it.
  - op: QLinearConv
    when: full_range or dtype == 'int8' or w_dtype == 'uint8'
    verdict:
      - wrong_value
      - imprecise
    reason: Without VNNI, sums of 8-bit products saturate at 16 bits. The shift to uint8 activations and int8 filters makes narrow data large too.
    cpu_dependent: true
  - op: DynamicQuantizeLinear
    when: tiny_values
    verdict: wrong_value
    reason: The scale is never below 6.1e-5, so a narrow range gets too few codes.
  - op: DynamicQuantizeLinear
    when: all_zero
    verdict: wrong_value
    reason: An input of zeros gets a scale of 0.1, where ONNX has 1.
  - op: DynamicQuantizeLinear
    when: ties
    verdict: wrong_value
    reason: The zero point is added before the rounding, so an odd one sends ties the other way.
    cpu_dependent: true
  - op: Mod
    when: not fmod and not integer and has_zero
    verdict: wrong_value
    reason: The remainder of a zero keeps its own sign, and does not take the divisor's.
  - op: QLinearMatMul
    when: dyadic_scale
    verdict: imprecise
    reason: quantized.matmul adds the zero point before the rounding, so an odd one sends ties the other way.
    cpu_dependent: true
  - op: QLinearMatMul
    when: no_terms and right_rank == 2
    verdict: wrong_value
    reason: With an inner size of 0, the quantised linear leaves its output unwritten.
    flaky: true
  - op: QLinearMatMul
    when: right_rank == 2 and (per_column or dtype == 'uint8' and right_dtype == 'int8') and (full_range or dtype == 'int8' or right_dtype == 'uint8')
    verdict:
      - wrong_value
      - imprecise
    reason: Without VNNI, sums of 8-bit products saturate at 16 bits. The shift to uint8 activations and int8 weights makes narrow data large too.
    cpu_dependent: true
  - op: QuantizeLinear
    when: shifted and ties
    verdict: wrong_value
    reason: The zero point is added before the rounding, so an odd one sends ties the other way.
    cpu_dependent: true
  - op: Dropout
    when: empty
    verdict: wrong_dtype
    reason: native_dropout gives an empty input a mask of the input's type.
    depth: deep
  - op: QLinearConv
    when: w_offset or w_dtype == 'uint8'
    verdict: unsupported
    reason: Without AVX2 it falls back on oneDNN, which takes only filters with a zero point of 0.
    cpu_dependent: true
  - op: QLinearMatMul
    when: right_rank == 2 and (right_offset or right_dtype == 'uint8')
    verdict: unsupported
    reason: Without AVX2 it falls back on oneDNN, which takes only weights with a zero point of 0.
    cpu_dependent: true
