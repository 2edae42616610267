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
    reason: Wrong shape.
  - op: Clip
    when: empty
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Clip
    when: rank == 5
    verdict: wrong_value
    reason: Wrong values.
  - op: Div
    when: empty
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Div
    when: has_zero
    verdict: wrong_value
    reason: Wrong values.
  - op: Max
    when: empty and broadcasts
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Max
    when: rank == 5
    verdict: wrong_value
    reason: Wrong values.
  - op: Min
    when: empty and broadcasts
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Min
    when: rank == 5
    verdict: wrong_value
    reason: Wrong values.
  - op: Mul
    when: empty
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Pow
    when: empty
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Reciprocal
    when: has_zero
    verdict: wrong_value
    reason: Wrong values.
  - op: Sub
    when: empty
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Sum
    when: empty
    verdict: wrong_shape
    reason: Wrong shape.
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
    reason: Wrong shape.
  - op: Equal
    when: empty
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Greater
    when: empty
    verdict: wrong_shape
    reason: Wrong shape.
  - op: GreaterOrEqual
    when: empty
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Less
    when: empty
    verdict: wrong_shape
    reason: Wrong shape.
  - op: LessOrEqual
    when: empty
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Or
    when: empty
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Where
    when: rank == 5
    verdict: wrong_value
    reason: Wrong values.
  - op: Where
    when: rank in [2, 3] and broadcasts and not single_last
    verdict: refused
    reason: 'RuntimeError: Broadcasting is not possible.'
  - op: Xor
    when: empty
    verdict: wrong_shape
    reason: Wrong shape.
  - op: QLinearMatMul
    when: no_terms
    verdict: crash
    reason: it died of SIGFPE
  - op: QLinearMatMul
    when: dyadic_scale
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: QuantizeLinear
    when: ties
    verdict: wrong_value
    reason: Wrong values.
  - op: ArgMax
    when: dtype == 'int8' and has_negative and not unit_axis
    verdict: wrong_value
    reason: Wrong values.
  - op: ArgMin
    when: dtype == 'int8' and has_negative and not unit_axis
    verdict: wrong_value
    reason: Wrong values.
  - op: ReduceMax
    when: empty
    verdict: crash
    reason: it died of SIGSEGV
  - op: ReduceMax
    when: not finite and not last_axis
    verdict: wrong_value
    reason: Wrong values.
  - op: ReduceMean
    when: empty
    verdict: crash
    reason: it died of SIGSEGV
  - op: ReduceMin
    when: empty
    verdict: timeout
    reason: no answer within the time limit
  - op: ReduceProd
    when: empty
    verdict: crash
    reason: it died of SIGSEGV
  - op: ReduceSum
    when: empty
    verdict: crash
    reason: it died of SIGSEGV
  - op: Split
    when: uneven
    verdict: wrong_value
    reason: Wrong values.
  - op: GlobalAveragePool
    when: empty
    verdict: crash
    reason: it died of SIGSEGV
  - op: GlobalMaxPool
    when: empty
    verdict: crash
    reason: it died of SIGSEGV
