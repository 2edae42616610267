format: 1
engine: litert
expectations:
  - op: QLinearConv
    when: depthwise and w_offset
    verdict: imprecise
    reason: Fixed-point requantisation rounds twice, and is off by one.
    cpu_dependent: true
  - op: QLinearConv
    when: padded and depthwise and w_dtype == 'uint8' and not w_offset and not full_range
    verdict: imprecise
    reason: Fixed-point requantisation rounds twice, and is off by one.
    cpu_dependent: true
  - op: DepthToSpace
    when: empty
    verdict:
      - wrong_shape
      - refused
      - crash
    reason: 'XNNPACK gives an empty tensor a shape of stray memory, which is wrong or too large by chance.'
    flaky: true
  - op: SpaceToDepth
    when: empty
    verdict:
      - wrong_shape
      - refused
      - crash
    reason: 'XNNPACK gives an empty tensor a shape of stray memory, which is wrong or too large by chance.'
    flaky: true
  - op: AveragePool
    when: empty
    verdict:
      - wrong_shape
      - refused
      - crash
    reason: XNNPACK gives an empty tensor a shape of stray memory, which is wrong or too large by chance.
    flaky: true
  - op: MaxPool
    when: empty
    verdict:
      - wrong_shape
      - refused
      - crash
    reason: XNNPACK gives an empty tensor a shape of stray memory, which is wrong or too large by chance.
    flaky: true
  - op: MaxPool
    when: dtype == 'float32' and stride_over_kernel and lowest_wins
    verdict: wrong_value
    reason: The maximum of minus infinity is the lowest finite float.
  - op: Resize
    when: coordinate_transformation_mode in ['align_corners', 'asymmetric'] and float32_misses and shrinks
    verdict: imprecise
    reason: Rounding in float32 tips a coordinate to the neighbouring cell.
    cpu_dependent: true
  - op: Exp
    when: not finite
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [0] for float32 (1,) = [nan].'
  - op: Log
    when: not finite
    verdict: wrong_value
    reason: 'Wrong values: float32 () = 88.78173 for float32 () = nan.'
  - op: Sum
    when: not finite and not broadcasts
    verdict: wrong_value
    reason: 'Wrong values: float32 () = 3.402823e+38 for float32 () = inf.'
  - op: Gemm
    when: alpha == 1.0 and beta == 1.0 and empty and c_rank == 1
    verdict: wrong_value
    reason: It behaves as beta=0.
  - op: MatMul
    when: empty
    verdict: refused
    reason: 'RuntimeError: XNNPack delegate failed to reshape runtimeNode number 1 (TfLiteXNNPackDelegate) failed to prepare.'
  - op: QLinearMatMul
    when: empty and right_rank == 2
    verdict: wrong_value
    reason: 'Wrong values: int8 (1, 1) = [[-128]] for int8 (1, 1) = [[-7]].'
  - op: NonZero
    when: empty
    verdict: refused
    reason: 'ValueError: Invalid tensor size.'
  - op: Shape
    when: empty_output
    verdict: refused
    reason: 'ValueError: Invalid tensor size.'
