format: 1
engine: onert
expectations:
  - op: Conv
    when: grouped and not depthwise
    verdict: wrong_value
    reason: It ignores the groups, and reads beyond the filter.
  - op: Conv
    when: rank == 1 and not strided and not has_dilations and asymmetric_pads
    verdict: wrong_value
    reason: With SAME and a filter as large as the input, only the first cell is computed.
  - op: QLinearConv
    when: empty and depthwise and w_dtype == 'int8' and not w_offset
    verdict: crash
    reason: it died of SIGFPE
    cpu_dependent: true
  - op: QLinearConv
    when: grouped and not depthwise
    verdict: wrong_value
    reason: It ignores the groups, and reads beyond the filter.
  - op: QLinearConv
    when: 'true'
    verdict: imprecise
    reason: Fixed-point requantisation rounds twice, and is off by one.
    cpu_dependent: true
  - op: MaxPool
    when: negative_maximum and lowest_wins
    verdict: wrong_value
    reason: The maximum of minus infinity is the lowest finite float.
  - op: Upsample
    when: dtype == 'int16'
    verdict: wrong_value
    reason: It leaves an int16 output unwritten.
  - op: Add
    when: empty
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[0]] for float32 (0, 1).'
  - op: Clip
    when: empty
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[0]] for float32 (0, 1).'
  - op: Clip
    when: rank == 5
    verdict: wrong_value
    reason: 'Wrong values: float32 (2, 1, 1, 1, 1) = [[[[[-1]]]], [[[[0]]]]] for float32 (2, 1, 1, 1, 1) = [[[[[-1]]]], [[[[-2]]]]].'
  - op: Div
    when: empty
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[9.261472e-09]] for float32 (0, 1).'
  - op: Div
    when: has_zero
    verdict: wrong_value
    reason: Wrong values.
  - op: Max
    when: empty and broadcasts
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[1]] for float32 (0, 1).'
  - op: Max
    when: rank == 5
    verdict: wrong_value
    reason: 'Wrong values: float32 (2, 1, 1, 1, 1) = [[[[[1]]]], [[[[0]]]]] for float32 (2, 1, 1, 1, 1) = [[[[[1]]]], [[[[2]]]]].'
  - op: Min
    when: empty and broadcasts
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[-2.259309e-29]] for float32 (0, 1).'
  - op: Min
    when: rank == 5
    verdict: wrong_value
    reason: 'Wrong values: float32 (2, 1, 1, 1, 1) = [[[[[1]]]], [[[[0]]]]] for float32 (2, 1, 1, 1, 1) = [[[[[1]]]], [[[[2]]]]].'
  - op: Mul
    when: empty
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[0]] for float32 (0, 1).'
  - op: Pow
    when: empty
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[0.2198701]] for float32 (0, 1).'
  - op: Reciprocal
    when: has_zero
    verdict: wrong_value
    reason: 'Wrong values: float32 (3,) = [0.5, -3.402823e+38, 1] for float32 (3,) = [0.5, -inf, 1].'
  - op: Sub
    when: empty
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[0]] for float32 (0, 1).'
  - op: Sum
    when: empty
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[0]] for float32 (0, 1).'
  - op: OneHot
    when: empty and last_axis
    verdict: crash
    reason: it died of SIGFPE
  - op: Gemm
    when: no_terms
    verdict: crash
    reason: it died of SIGFPE
  - op: And
    when: empty
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1, 1) = [[False]] for bool (0, 1).'
  - op: Equal
    when: empty
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1, 1) = [[False]] for bool (0, 1).'
  - op: Greater
    when: empty
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1, 1) = [[False]] for bool (0, 1).'
  - op: GreaterOrEqual
    when: empty
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1, 1) = [[False]] for bool (0, 1).'
  - op: Less
    when: empty
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1, 1) = [[True]] for bool (0, 1).'
  - op: LessOrEqual
    when: empty
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1, 1) = [[True]] for bool (0, 1).'
  - op: Or
    when: empty
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1, 1) = [[True]] for bool (0, 1).'
  - op: Where
    when: rank == 5
    verdict: wrong_value
    reason: 'Wrong values: float32 (2, 1, 1, 1, 1) = [[[[[1]]]], [[[[0]]]]] for float32 (2, 1, 1, 1, 1) = [[[[[1]]]], [[[[-2]]]]].'
  - op: Where
    when: rank in [2, 3] and broadcasts and not single_last
    verdict: refused
    reason: 'RuntimeError: Broadcasting is not possible.'
  - op: Xor
    when: empty
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1, 1) = [[False]] for bool (0, 1).'
  - op: QLinearMatMul
    when: no_terms
    verdict: crash
    reason: it died of SIGFPE
  - op: QLinearMatMul
    when: dyadic_scale
    verdict: imprecise
    reason: 'Imprecise: int8 (1, 2) = [[-6, -6]] for int8 (1, 2) = [[-7, -7]].'
    cpu_dependent: true
  - op: QuantizeLinear
    when: ties
    verdict: wrong_value
    reason: Ties go away from zero.
  - op: ArgMax
    when: dtype == 'int8' and has_negative and not unit_axis
    verdict: wrong_value
    reason: 'Wrong values: int64 (1,) = [1] for int64 (1,) = [0].'
  - op: ArgMin
    when: dtype == 'int8' and has_negative and not unit_axis
    verdict: wrong_value
    reason: 'Wrong values: int64 (1,) = [1] for int64 (1,) = [2].'
  - op: ReduceMax
    when: empty
    verdict: &id001
      - crash
      - timeout
    reason: An empty input ends or hangs the process.
    flaky: true
  - op: ReduceMax
    when: not finite and not last_axis
    verdict: wrong_value
    reason: 'Wrong values: float32 () = -3.402823e+38 for float32 () = -inf.'
  - op: ReduceMean
    when: empty
    verdict: *id001
    reason: An empty input ends or hangs the process.
    flaky: true
  - op: ReduceMin
    when: empty
    verdict: *id001
    reason: An empty input ends or hangs the process.
    flaky: true
  - op: ReduceProd
    when: empty
    verdict: *id001
    reason: An empty input ends or hangs the process.
    flaky: true
  - op: ReduceSum
    when: empty
    verdict: *id001
    reason: An empty input ends or hangs the process.
    flaky: true
  - op: Split
    when: uneven
    verdict: wrong_value
    reason: 'Wrong values: float32 (2,) = [0, 0] for float32 (2,) = [1, 2].'
  - op: GlobalAveragePool
    when: empty
    verdict: *id001
    reason: An empty input ends or hangs the process.
    flaky: true
  - op: GlobalMaxPool
    when: empty
    verdict: *id001
    reason: An empty input ends or hangs the process.
    flaky: true
