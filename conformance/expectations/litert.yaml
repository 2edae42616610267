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
    cpu_dependent: true
  - op: SpaceToDepth
    when: empty
    verdict:
      - wrong_shape
      - refused
      - crash
    reason: 'XNNPACK gives an empty tensor a shape of stray memory, which is wrong or too large by chance.'
    cpu_dependent: true
  - op: AveragePool
    when: empty
    verdict:
      - wrong_shape
      - refused
      - crash
    reason: XNNPACK gives an empty tensor a shape of stray memory, which is wrong or too large by chance.
    cpu_dependent: true
  - op: MaxPool
    when: empty
    verdict:
      - wrong_shape
      - refused
      - crash
    reason: XNNPACK gives an empty tensor a shape of stray memory, which is wrong or too large by chance.
    cpu_dependent: true
  - op: MaxPool
    when: dtype == 'float32' and stride_over_kernel and lowest_wins
    verdict: wrong_value
    reason: The maximum of minus infinity is the lowest finite float.
  - op: Resize
    when: coordinate_transformation_mode in ['align_corners', 'asymmetric'] and float32_misses and shrinks
    verdict: imprecise
    reason: Rounding in float32 tips a coordinate to the neighbouring cell.
    cpu_dependent: true
