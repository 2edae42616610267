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
    when: "'empty' in unusual"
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
    when: "'empty' in unusual"
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[9.261472e-09]] for float32 (0, 1).'
  - op: Div
    when: "'not_finite' in unusual"
    verdict: wrong_value
    reason: Wrong values.
  - op: Max
    when: "'empty' in unusual and broadcasts"
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[1]] for float32 (0, 1).'
  - op: Max
    when: rank == 5
    verdict: wrong_value
    reason: 'Wrong values: float32 (2, 1, 1, 1, 1) = [[[[[1]]]], [[[[0]]]]] for float32 (2, 1, 1, 1, 1) = [[[[[1]]]], [[[[2]]]]].'
  - op: Min
    when: "'empty' in unusual"
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[-2.259309e-29]] for float32 (0, 1).'
  - op: Min
    when: rank == 5
    verdict: wrong_value
    reason: 'Wrong values: float32 (2, 1, 1, 1, 1) = [[[[[1]]]], [[[[0]]]]] for float32 (2, 1, 1, 1, 1) = [[[[[1]]]], [[[[2]]]]].'
  - op: Mul
    when: "'empty' in unusual"
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[0]] for float32 (0, 1).'
  - op: Pow
    when: "'empty' in unusual"
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[0.2198701]] for float32 (0, 1).'
  - op: Reciprocal
    when: has_zero
    verdict: wrong_value
    reason: 'Wrong values: float32 (3,) = [0.5, -3.402823e+38, 1] for float32 (3,) = [0.5, -inf, 1].'
  - op: Sub
    when: "'empty' in unusual"
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[0]] for float32 (0, 1).'
  - op: Sum
    when: "'empty' in unusual"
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
    when: "'empty' in unusual"
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1, 1) = [[False]] for bool (0, 1).'
  - op: Equal
    when: "'empty' in unusual"
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1, 1) = [[False]] for bool (0, 1).'
  - op: Greater
    when: "'empty' in unusual"
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1, 1) = [[False]] for bool (0, 1).'
  - op: GreaterOrEqual
    when: "'empty' in unusual"
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1, 1) = [[False]] for bool (0, 1).'
  - op: Less
    when: "'empty' in unusual"
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1, 1) = [[True]] for bool (0, 1).'
  - op: LessOrEqual
    when: "'empty' in unusual"
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1, 1) = [[True]] for bool (0, 1).'
  - op: Or
    when: "'empty' in unusual"
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1, 1) = [[True]] for bool (0, 1).'
  - op: Where
    when: rank == 5
    verdict: wrong_value
    reason: 'Wrong values: float32 (2, 1, 1, 1, 1) = [[[[[1]]]], [[[[0]]]]] for float32 (2, 1, 1, 1, 1) = [[[[[1]]]], [[[[-2]]]]].'
  - op: Where
    when: "'empty' in unusual"
    verdict: refused
    reason: 'RuntimeError: Broadcasting is not possible.'
  - op: Xor
    when: "'empty' in unusual"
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
  - op: Conv
    when: "'not_finite' in unusual"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 1) = [[[[3.402823e+38]]]] for float32 (1, 1, 1, 1) = [[[[inf]]]].'
  - op: Conv
    when: strided and run == 3
    verdict: wrong_value
    reason: Wrong values.
  - op: QLinearConv
    when: in_channels == 1 and out_channels > 64
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: 65 of 65 values differ; at (0, 0, 0, 0) expected 255, got 0 for uint8 (1, 65, 1, 1).'
  - op: QLinearConv
    when: w_offset and resized
    verdict: refused
    reason: "OnertError: Cannot convert string to NNFW_TYPE: 'uint8' (in run 2 of 2)"
  - op: Min
    when: not finite and count in [16, 19]
    verdict: wrong_value
    reason: 'Wrong values: float32 (3, 1) = [[-0.4943914], [-0.7948537], [0.598345]] for float32 (3, 1) = [[nan], [nan], [nan]].'
  - op: Mod
    when: "'large_integers' in unusual"
    verdict: crash
    reason: it died of SIGFPE
  - op: Mod
    when: not finite
    verdict: wrong_value
    reason: Wrong values.
  - op: Pow
    when: "'not_finite' in unusual and large_values"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 2) = [[3.402823e+38, nan]] for float32 (1, 2) = [[6.277101e+57, nan]].'
  - op: Reciprocal
    when: "'not_finite' in unusual and finite"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1) = [[3.402823e+38]] for float32 (1, 1) = [[7.136238e+44]].'
  - op: Sum
    when: not broadcasts and resized
    verdict: crash
    reason: it died of SIGSEGV (in run 3 of 3)
  - op: Gather
    when: "'high_rank' in unusual and index_rank == 2"
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Slice
    when: "'empty' in unusual and rank == 4 and out_of_range"
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1, 1, 1) = [[[[1]]]] for float32 (0, 1, 1, 1).'
  - op: DepthToSpace
    when: resized
    verdict: crash
    reason: it died of SIGSEGV (in run 3 of 3)
  - op: DepthToSpace
    when: rows <= 16 and resized
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1, 1, 1) = [[[[-1.056505]]]] for float32 (1, 2, 1, 1) = [[[[-1.056505]], [[-0.9616779]]]].'
  - op: SpaceToDepth
    when: resized
    verdict: crash
    reason: it died of SIGSEGV (in run 3 of 3)
  - op: SpaceToDepth
    when: resized
    verdict: crash
    reason: it died of SIGABRT (in run 3 of 3)
  - op: SpaceToDepth
    when: channels <= 8 and resized
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1, 1, 1) = [[[[1.312945]]]] for float32 (1, 1, 1, 2) = [[[[1.312945, 0.8882267]]]].'
  - op: Gemm
    when: "'empty' in unusual"
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[0]] for float32 (1, 0).'
  - op: Gemm
    when: "'not_finite' in unusual"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1) = [[3.402823e+38]] for float32 (1, 1) = [[inf]].'
  - op: MatMul
    when: "'empty' in unusual and rank == 3"
    verdict: crash
    reason: it died of SIGFPE
  - op: LogSoftmax
    when: resized
    verdict: crash
    reason: it died of SIGSEGV (in run 3 of 3)
  - op: LogSoftmax
    when: resized
    verdict: crash
    reason: it died of SIGABRT (in run 2 of 2)
  - op: LogSoftmax
    when: "'high_rank' in unusual and rank == 7"
    verdict: crash
    reason: it died of SIGSEGV
  - op: LogSoftmax
    when: resized
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (2, 1) = [[0], [0]] for float32 (1, 1) = [[0]].'
  - op: LpNormalization
    when: not has_zero and pattern in ['equal', 'largest', 'smallest', 'square_limit', 'square_underflow']
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1) = [[-0.0]] for float32 (1, 1) = [[-1]].'
    cpu_dependent: true
  - op: RMSNormalization
    when: resized
    verdict: crash
    reason: it died of SIGSEGV (in run 3 of 3)
  - op: Softmax
    when: "'high_rank' in unusual and rank == 7"
    verdict: crash
    reason: it died of SIGSEGV
  - op: AveragePool
    when: "'not_finite' in unusual"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 1) = [[[[3.402823e+38]]]] for float32 (1, 1, 1, 1) = [[[[inf]]]].'
  - op: AveragePool
    when: height > 512
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1, 1) = [[[[0.7018411]]]] for float32 (1, 1, 1, 1) = [[[[0.7]]]].'
    cpu_dependent: true
  - op: MaxPool
    when: same_padding and strided and run == 4
    verdict: wrong_value
    reason: Wrong values.
  - op: MaxPool
    when: same_padding and width > 384
    verdict: wrong_value
    reason: 'Wrong values: 149 of 385 values differ; at (0, 0, 321) expected 100, got -3.40282347e+38 for float32 (1, 1, 385).'
  - op: DequantizeLinear
    when: resized
    verdict: refused
    reason: "OnertError: Cannot convert string to NNFW_TYPE: 'uint8' (in run 2 of 2)"
  - op: QLinearMatMul
    when: not many_terms
    verdict: imprecise
    reason: 'Imprecise: int8 (2, 1) = [[42], [-36]] for int8 (2, 1) = [[42], [-35]].'
    cpu_dependent: true
  - op: QuantizeLinear
    when: "'not_finite' in unusual"
    verdict: wrong_value
    reason: 'Wrong values: uint8 (1, 1, 1) = [[[0]]] for uint8 (1, 1, 1) = [[[255]]].'
  - op: ArgMax
    when: "'high_rank' in unusual"
    verdict: crash
    reason: it died of SIGSEGV
  - op: ArgMin
    when: "'high_rank' in unusual"
    verdict: crash
    reason: it died of SIGSEGV
  - op: ReduceMean
    when: not has_negative
    verdict: imprecise
    reason: 'Imprecise: float32 (1,) = [0.700106] for float32 (1,) = [0.7].'
    cpu_dependent: true
  - op: ReduceSum
    when: first_axis and length > 32768
    verdict: imprecise
    reason: 'Imprecise: float32 (1,) = [22934.21] for float32 (1,) = [22938.3].'
    cpu_dependent: true
  - op: TopK
    when: resized
    verdict: crash
    reason: it died of SIGSEGV (in run 2 of 2)
  - op: TopK
    when: "'high_rank' in unusual"
    verdict: crash
    reason: it died of SIGSEGV
  - op: TopK
    when: resized
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (2, 1) = [[-0.3284416], [-1.284502]] for float32 (1, 1) = [[-0.3284416]].'
  - op: TopK
    when: not finite and not takes_one and pattern == 'nan'
    verdict: wrong_value
    reason: 'Wrong values: 37 of 600 values differ; at (0, 1) expected 0.948598385, got nan for float32 (300, 2).'
  - op: Resize
    when: dtype in ['int16', 'int8']
    verdict: wrong_value
    reason: 'Wrong values: int8 (4, 1) = [[-82], [-56], [-30], [-17]] for int8 (4, 1) = [[-69], [-56], [-30], [-17]].'
  - op: ConstantOfShape
    when: "'high_rank' in unusual"
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (0, 0, 0, 0, 0, 0) for float32 (0, 0, 0, 0, 0, 0, 35050).'
  - op: Expand
    when: "'high_rank' in unusual"
    verdict: crash
    reason: it died of SIGSEGV
  - op: Flatten
    when: "'high_rank' in unusual"
    verdict: crash
    reason: it died of SIGSEGV
  - op: Identity
    when: "'high_rank' in unusual"
    verdict: crash
    reason: it died of SIGSEGV
  - op: Range
    when: "'large_integers' in unusual and not large_values"
    verdict: crash
    reason: it ran out of memory
  - op: Range
    when: "'empty' in unusual"
    verdict: refused
    reason: 'RuntimeError: Range: invalid input values'
  - op: Reshape
    when: "'high_rank' in unusual"
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1, 1, 1, 1, 1) = [[[[[[1]]]]]] for float32 (1, 1, 1, 1, 1, 1, 1, 1) = [[[[[[[[1]]]]]]]].'
  - op: Shape
    when: "'high_rank' in unusual"
    verdict: crash
    reason: it died of SIGSEGV
  - op: Split
    when: uneven and resized
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1, 1) = [[[0]]] for float32 (2, 1, 1) = [[[-0.9421265]], [[-1.64051]]].'
  - op: Squeeze
    when: "'high_rank' in unusual"
    verdict: crash
    reason: it died of SIGSEGV
  - op: Transpose
    when: integer and resized
    verdict: refused
    reason: "OnertError: Cannot convert string to NNFW_TYPE: 'uint8' (in run 2 of 2)"
  - op: Unsqueeze
    when: "'high_rank' in unusual"
    verdict: refused
    reason: 'RuntimeError: axis of dim is out of range'
  - op: GlobalAveragePool
    when: not has_negative
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1, 1) = [[[[0.7104314]]]] for float32 (1, 1, 1, 1) = [[[[0.7]]]].'
    cpu_dependent: true
  - op: GlobalMaxPool
    when: not finite and pattern == 'minus_inf_rows'
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 1) = [[[[-3.402823e+38]]]] for float32 (1, 1, 1, 1) = [[[[-inf]]]].'
unsupported_versions: ">=0.2.0.dev250922"
unsupported:
  Celu: true
  Dropout: true
  Elu:
    - dtype != 'float32'
    - alpha != 1.0
  GeGLU: true
  Gelu: dtype != 'float32'
  HardSigmoid: true
  HardSwish: true
  LeakyRelu: dtype != 'float32'
  Mish: true
  PRelu: true
  Relu: dtype != 'float32'
  Selu: true
  Shrink: true
  Sigmoid: dtype != 'float32'
  Softplus: true
  Softsign: true
  SwiGLU: true
  Swish: true
  ThresholdedRelu: true
  Attention: true
  CausalConvWithState: true
  LinearAttention: true
  RotaryEmbedding: true
  Conv:
    - dtype != 'float32'
    - rank == 3
    - not uneven_kernel and run == 2
  ConvInteger: true
  ConvTranspose: true
  QLinearConv:
    - rank == 3
    - w_offsets_differ
    - w_dtype == 'uint8' and w_offset_per_map
    - run == 2
  Abs: dtype != 'float32'
  Acos: true
  Acosh: true
  Add:
    - dtype != 'float32' and dtype != 'int32' and dtype != 'int64'
    - output_rank == 8
  Asin: true
  Asinh: true
  Atan: true
  Atanh: true
  Ceil: true
  Clip:
    - dtype != 'float32' and dtype != 'uint8' and dtype != 'int32'
    - dtype == 'int32' and has_min
    - not has_min and not has_max
  Cos: dtype != 'float32'
  Cosh: true
  Div:
    - dtype != 'float32'
    - output_rank >= 6
  Erf: true
  Exp: dtype != 'float32'
  Expm1: true
  Floor: dtype != 'float32'
  Log: dtype != 'float32'
  Log1p: true
  Max:
    - dtype != 'float32' and dtype != 'uint8'
    - output_rank >= 6
  Mean: true
  Min:
    - dtype != 'float32' and dtype != 'int32' and dtype != 'uint8'
    - output_rank >= 6
  Mod:
    - dtype != 'int64' and dtype != 'float32'
    - fmod
  Mul:
    - dtype != 'float32' and dtype != 'int32' and dtype != 'int64'
    - output_rank == 8
  Neg: dtype in ['bfloat16', 'float16', 'float64', 'int16', 'int8']
  Pow:
    - exponent_dtype != 'float32'
    - dtype != 'float32'
    - rank == 5
    - rank >= 6
  Reciprocal: dtype != 'float32'
  Round: dtype != 'float32'
  Sign: true
  Sin: dtype != 'float32'
  Sinh: true
  Sqrt: dtype != 'float32'
  Sub:
    - dtype != 'float32' and dtype != 'int32' and dtype != 'int64'
    - output_rank == 8
  Sum:
    - dtype != 'float32'
    - count == 1
    - output_rank == 8
    - broadcasts and run == 3
  Tan: true
  Tanh: dtype != 'float32'
  Compress: true
  Gather:
    - dtype != 'float32' and dtype != 'uint8' and dtype != 'int32' and dtype != 'bool'
    - negative_indices
  GatherElements: true
  GatherND: true
  OneHot:
    - dtype != 'float32'
    - index_dtype != 'int64' and index_dtype != 'int32'
    - negative_indices
    - run == 3
  Scatter: true
  ScatterElements: true
  ScatterND: true
  Slice:
    - dtype != 'float32' and dtype != 'int64' and dtype != 'int16' and dtype != 'int32'
    - rank == 6
    - run == 3
  TensorScatter: true
  Unique: true
  DepthToSpace: dtype in ['bfloat16', 'bool', 'float16', 'float64', 'int16', 'uint16', 'uint32', 'uint64']
  SpaceToDepth: dtype != 'float32' and dtype != 'uint8'
  Det: true
  Einsum: true
  Gemm:
    - dtype != 'float32'
    - not constant_b and run == 2
  GroupedMatMul: true
  MatMul:
    - dtype != 'float32'
    - rank >= 5
  And:
    - rank == 5
    - rank >= 6
  BitShift: true
  BitwiseAnd: true
  BitwiseNot: true
  BitwiseOr: true
  BitwiseXor: true
  Equal:
    - dtype != 'float32' and dtype != 'bool' and dtype != 'int32' and dtype != 'int64'
    - rank == 5
    - rank >= 6
  Greater:
    - dtype != 'float32' and dtype != 'int32' and dtype != 'int64'
    - rank == 5
    - rank >= 6
  GreaterOrEqual:
    - dtype != 'float32' and dtype != 'int32' and dtype != 'int64'
    - rank == 5
    - rank >= 6
  IsInf: true
  IsNaN: true
  Less:
    - dtype != 'float32' and dtype != 'int32' and dtype != 'int64'
    - rank == 5
    - rank >= 6
  LessOrEqual:
    - dtype != 'float32' and dtype != 'int32' and dtype != 'int64'
    - rank == 5
    - rank >= 6
  Not: false
  Or:
    - rank == 5
    - rank >= 6
  Where:
    - dtype != 'float32'
    - rank >= 6
  Xor:
    - rank == 5
    - rank >= 6
  BatchNormalization: true
  GroupNormalization: true
  Hardmax: true
  InstanceNormalization: true
  LRN: true
  LayerNormalization: true
  LogSoftmax: dtype != 'float32'
  LpNormalization:
    - dtype != 'float32'
    - p == 1
    - rank >= 5
  MeanVarianceNormalization: true
  NegativeLogLikelihoodLoss: true
  RMSNormalization:
    - dtype != 'float32'
    - not last_axis
    - scale_broadcasts
    - run == 2
  Softmax: dtype != 'float32'
  SoftmaxCrossEntropyLoss: true
  Pad:
    - mode != 'constant'
    - dtype != 'float32' and dtype != 'int8' and dtype != 'uint8'
    - crops
    - rank == 5
    - rank >= 6
    - run == 3
  AveragePool:
    - dilated
    - dtype != 'float32'
    - auto_pad == 'NOTSET' and not count_include_pad and strided and padded and not wide
    - rank == 3
    - auto_pad != 'SAME_UPPER' and not count_include_pad and asymmetric_pads and not input_below_kernel
    - not count_include_pad and not stride_over_kernel and uneven_strides and last_window_overhangs
    - case in ['AveragePool-v19-float32-1x2x6x7-kernel_shape3x3-pads2x1x2x1-02a0c64e29', 'AveragePool-v19-float32-1x2x6x7-kernel_shape3x3-pads2x2x2x2-f0cc695669', 'AveragePool-v19-float32-1x2x6x7-ceil_mode-kernel_shape3x3-strides2x2-8a64bf17b1', 'AveragePool-v19-float32-1x2x7x4-ceil_mode-kernel_shape3x3-strides2x2-65402ea314', 'AveragePool-v11-float32-1x16x2-SAME_LOWER-ceil_mode-kernel_shape3-strides3-dcce4c0602']
    - not count_include_pad and cells_left_over and wide and width >= 20
    - asymmetric_pads and width == 1
    - padded and taps % 32 == 0
    - ceil_mode and not strided and width <= 2
  LpPool: true
  MaxPool:
    - dtype != 'float32' and dtype != 'uint8'
    - indices
    - dilated
    - rank == 3
    - run == 3
  BitCast: true
  Cast:
    - to != 'bool' and to != 'float32' and not to_integer
    - dtype != 'bool' and dtype != 'int32' and dtype != 'int64' and dtype != 'uint8' and dtype != 'float32'
    - to != 'int32' and to != 'int64' and to != 'uint8' and to_integer
  CastLike:
    - to_dtype != 'bool' and to_dtype != 'int32' and to_dtype != 'int64' and to_dtype != 'uint8' and to_dtype != 'float32'
    - dtype != 'bool' and dtype != 'float32' and dtype != 'int32' and dtype != 'int64' and dtype != 'uint8'
  DequantizeLinear:
    - dtype != 'uint8' and dtype != 'int8'
    - granularity != 'tensor'
    - scale_dtype != 'float32'
    - output_dtype == 'float16'
    - not open_sizes and run == 3
  DequantizePacked: true
  DynamicQuantizeLinear: true
  MatMulInteger: true
  Pack: true
  QLinearMatMul:
    - right_rank != 2
    - per_row
    - scale_dtype != 'float32'
    - per_column
    - dtype == 'float8_e4m3fn'
    - open_sizes
    - left_offset and run == 2
  QuantizeLinear:
    - code_dtype != 'uint8'
    - dtype != 'float32'
    - granularity != 'tensor'
    - run == 3
  Unpack: true
  GRU: true
  LSTM: true
  RNN: true
  ArgMax:
    - dtype != 'float32' and dtype != 'int8' and dtype != 'int32' and dtype != 'uint8'
    - select_last_index
  ArgMin:
    - dtype != 'float32' and dtype != 'int8' and dtype != 'int32' and dtype != 'uint8'
    - select_last_index
  CumProd: true
  CumSum: true
  LogCumSumExp: true
  ReduceL1: true
  ReduceL2: true
  ReduceLogSum: true
  ReduceLogSumExp: true
  ReduceMax:
    - dtype != 'float32' and dtype != 'int32' and dtype != 'bool'
    - negative_axes and single_term
    - rank >= 5
    - rank == 4 and not keepdims and reduced_axes == 2 and inner == 1
    - inner % 12 == 0
    - rank == 4 and not keepdims and reduced_axes == 2 and first_axis
    - run == 3
  ReduceMean:
    - dtype != 'float32'
    - rank >= 5
    - not keepdims and reduced_axes == 2 and outer >= 8
    - rank == 4 and reduced_axes == 1 and many_terms
    - run == 3
  ReduceMin: dtype != 'bool'
  ReduceProd:
    - dtype != 'float32' and dtype != 'int32'
    - empty and negative_axes
    - rank >= 5
    - not keepdims and reduced_axes == 2 and outer > 2
    - reduced_axes == 2 and not constant_axes
    - rank == 4 and pattern == 'equal'
    - run == 3
  ReduceSum:
    - dtype != 'float32' and dtype != 'int32'
    - noop_with_empty_axes and negative_axes
    - rank >= 5
    - rank == 4 and not keepdims and not empty and reduced_axes <= 2 and inner % 16 != 0
    - run == 3
  ReduceSumSquare: true
  TopK:
    - dtype != 'float32' and dtype != 'uint8' and dtype != 'int32'
    - not largest
    - not constant_k and open_sizes
    - last_axis and run == 3
  Resize:
    - mode != 'linear'
    - coordinate_transformation_mode in ['half_pixel_symmetric', 'tf_crop_and_resize', 'tf_half_pixel_for_nn']
    - antialias and shrinks
    - rank == 5
    - dtype != 'float32' and dtype in ['bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint16', 'uint64']
    - exclude_outside and to_one
    - run == 3
  Upsample:
    - mode == 'nearest'
    - dtype != 'uint8' and dtype != 'float32' and dtype != 'int16' and dtype != 'int8'
    - rank == 5
    - dtype == 'int8' and from_one
    - run == 3
  Concat: dtype in ['bfloat16', 'bool', 'float16', 'float64', 'uint16', 'uint32', 'uint64']
  Constant: true
  ConstantOfShape:
    - dtype != 'float32' and dtype != 'int32' and dtype != 'int64'
    - run == 3
  Expand:
    - dtype != 'float32' and dtype != 'int32'
    - open_sizes
  EyeLike: true
  Flatten:
    - dtype != 'float32' and dtype != 'bool' and not integer
    - opset >= 21 and integer
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
    - resized
  Identity:
    - dtype != 'float32' and dtype != 'bool' and not integer
    - opset >= 21 and integer
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
    - resized
  NonZero: true
  Range:
    - dtype != 'float32' and dtype != 'int32'
    - integer and empty_output
    - empty_output and not constant_delta
  Reshape:
    - dtype != 'float32' and dtype != 'bool' and not integer
    - opset >= 21 and integer
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
    - run == 3
  ReverseSequence: true
  Shape:
    - rank >= 2 and start in [-1, 1, 9]
    - rank >= 1 and end in [-1, 0]
    - dtype != 'float32' and dtype != 'bool' and not integer
    - rank >= 3 and end == 2
    - opset >= 21 and integer
    - rank == 1 and empty_output
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
  Size: true
  Split: dtype != 'float32' and dtype != 'uint8' and dtype != 'int64' and dtype != 'int32'
  Squeeze:
    - dtype != 'float32' and dtype != 'bool' and not integer
    - opset >= 21 and integer
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
    - run == 3
  Tile:
    - dtype != 'float32'
    - rank == 0
    - run == 3
  Transpose:
    - dtype != 'float32' and dtype != 'uint8' and dtype != 'int32'
    - rank == 0
    - rank >= 7
  Trilu: true
  Unsqueeze:
    - dtype != 'float32' and dtype != 'bool' and not integer
    - opset >= 21 and integer
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
    - run == 3
  BlackmanWindow: true
  DFT: true
  HammingWindow: true
  HannWindow: true
  MelWeightMatrix: true
  STFT: true
  AffineGrid: true
  CenterCropPad: true
  Col2Im: true
  DeformConv: true
  GlobalAveragePool:
    - dtype != 'float32'
    - rank == 3
  GlobalLpPool: true
  GlobalMaxPool:
    - dtype != 'float32'
    - rank == 3
  GridSample: true
  MaxRoiPool: true
  MaxUnpool: true
  NonMaxSuppression: true
  RoiAlign: true
  ConcatFromSequence: true
  Optional: true
  OptionalGetElement: true
  OptionalHasElement: true
  SequenceAt: true
  SequenceConstruct: true
  SequenceEmpty: true
  SequenceErase: true
  SequenceInsert: true
  SequenceLength: true
  SequenceMap: true
  SplitToSequence: true
  If: true
  Loop: true
  Scan: true
  SimplifiedLayerNormalization: true
  com.microsoft.Attention: true
  com.microsoft.BiasGelu: true
  com.microsoft.DynamicQuantizeMatMul: true
  com.microsoft.EmbedLayerNormalization: true
  com.microsoft.FastGelu: true
  com.microsoft.FusedMatMul: true
  com.microsoft.GatherBlockQuantized: true
  com.microsoft.Gelu: true
  com.microsoft.GroupQueryAttention: true
  com.microsoft.MatMulIntegerToFloat: true
  com.microsoft.MatMulNBits: true
  com.microsoft.MultiHeadAttention: true
  com.microsoft.RotaryEmbedding: true
  com.microsoft.SkipLayerNormalization: true
  com.microsoft.SkipSimplifiedLayerNormalization: true
