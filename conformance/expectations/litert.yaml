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
    when: "'empty' in unusual and beta == 1.0"
    verdict: wrong_value
    reason: It behaves as beta=0.
  - op: MatMul
    when: "'empty' in unusual"
    verdict: refused
    reason: 'RuntimeError: XNNPack delegate failed to reshape runtimeNode number 1 (TfLiteXNNPackDelegate) failed to prepare.'
  - op: QLinearMatMul
    when: empty and right_rank == 2
    verdict: wrong_value
    reason: 'Wrong values: int8 (1, 1) = [[-128]] for int8 (1, 1) = [[-7]].'
  - op: NonZero
    when: "'empty' in unusual"
    verdict: refused
    reason: 'ValueError: Invalid tensor size.'
  - op: Shape
    when: empty_output
    verdict: refused
    reason: 'ValueError: Invalid tensor size.'
  - op: Cos
    when: dtype == 'float32' and pattern in ['any_magnitude', 'largest', 'whole_limit']
    verdict: wrong_value
    reason: 'Wrong values: float32 (2, 1) = [[1], [nan]] for float32 (2, 1) = [[1], [0.853021]].'
  - op: Exp
    when: large_values
    verdict: wrong_value
    reason: Wrong values.
  - op: Log
    when: not has_negative and large_values
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1) = [[87.33655], [88.37627]] for float32 (2, 1) = [[87.33654], [88.72284]].'
    cpu_dependent: true
  - op: Min
    when: not finite and count >= 16
    verdict: wrong_value
    reason: Wrong values.
  - op: Mod
    when: "'large_integers' in unusual and length <= 48"
    verdict: crash
    reason: it died of SIGFPE
  - op: Mod
    when: not finite and has_zero
    verdict: wrong_value
    reason: Wrong values.
  - op: Pow
    when: "'not_finite' in unusual and large_values"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 2) = [[3.402823e+38, 0]] for float32 (1, 2) = [[1.157921e+77, 1.381787e-76]].'
  - op: Sin
    when: dtype == 'float32' and pattern in ['any_magnitude', 'largest', 'whole_limit']
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1) = [[nan]] for float32 (1, 1) = [[-0.9905943]].'
  - op: Sqrt
    when: not has_negative and large_values
    verdict: wrong_value
    reason: 'Wrong values: float32 (2, 1) = [[2.767011e+19], [9.223371e+18]] for float32 (2, 1) = [[1.844674e+19], [9.223372e+18]].'
  - op: Slice
    when: "'empty' in unusual and dtype in ['float32', 'uint8'] and not strided and out_of_range"
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (5,) = [1, 2, 3, 4, 5] for float32 (0,).'
  - op: MatMul
    when: terms >= 32772
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: LRN
    when: "'not_finite' in unusual and pattern == 'nan'"
    verdict: wrong_value
    reason: Wrong values.
  - op: LRN
    when: alpha == 0.75 and pattern == 'outliers'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: 2 of 72 values differ; at (1, 4, 1, 2) expected 0.275431626, got nan for float32 (2, 6, 2, 3).'
  - op: LpNormalization
    when: not has_zero and pattern in ['equal', 'largest', 'smallest', 'square_limit', 'square_underflow']
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1) = [[-0.0]] for float32 (1, 1) = [[-1]].'
    cpu_dependent: true
  - op: Softmax
    when: empty and length == 0
    verdict: refused
    reason: 'RuntimeError: XNNPack delegate failed to reshape runtimeNode number 1 (TfLiteXNNPackDelegate) failed to prepare.'
  - op: Softmax
    when: "'high_rank' in unusual and rank == 7"
    verdict: refused
    reason: 'RuntimeError: failed to delegate SOFTMAX node #0Node number 1 (TfLiteXNNPackDelegate) failed to prepare.'
  - op: AveragePool
    when: "'not_finite' in unusual"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 1) = [[[[-inf]]]] for float32 (1, 1, 1, 1) = [[[[nan]]]].'
  - op: AveragePool
    when: height > 512
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1, 1) = [[[[0.6997954]]]] for float32 (1, 1, 1, 1) = [[[[0.7]]]].'
    cpu_dependent: true
  - op: MaxPool
    when: "'not_finite' in unusual and rank == 2 and not negative_maximum"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 2) = [[[[-0.7020829, -inf]]]] for float32 (1, 1, 1, 2) = [[[[nan, nan]]]].'
  - op: QLinearMatMul
    when: right_rank != 2
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: QuantizeLinear
    when: granularity == 'axis' and ties
    verdict: wrong_value
    reason: Wrong values.
  - op: QuantizeLinear
    when: code_dtype == 'int16' and huge_values
    verdict: wrong_value
    reason: 'Wrong values: int16 (1, 1, 1) = [[[-32768]]] for int16 (1, 1, 1) = [[[32767]]].'
  - op: QuantizeLinear
    when: "'not_finite' in unusual"
    verdict: wrong_value
    reason: 'Wrong values: uint8 (2, 1, 1) = [[[0]], [[0]]] for uint8 (2, 1, 1) = [[[0]], [[255]]].'
  - op: ArgMax
    when: not finite
    verdict: wrong_value
    reason: 'Wrong values: 21 of 300 values differ; at (9, 0) expected 2, got 0 for int64 (300, 1).'
  - op: ArgMin
    when: not finite and not long_axis
    verdict: wrong_value
    reason: 'Wrong values: int64 (4, 1) = [[3], [0], [4], [0]] for int64 (4, 1) = [[1], [4], [0], [0]].'
  - op: CumSum
    when: length > 262144
    verdict: imprecise
    reason: 'Imprecise: 242807 of 262151 values differ; at (262150,) expected 183505.697, got 183980.422 for float32 (262151,).'
    cpu_dependent: true
  - op: ReduceMax
    when: not finite and pattern == 'nan'
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [-1.853872] for float32 (1,) = [nan].'
  - op: ReduceMax
    when: "'high_rank' in unusual and dtype in ['float32', 'int8'] and rank == 7"
    verdict: refused
    reason: 'RuntimeError: failed to delegate STABLEHLO_CASE node #0Node number 1 (TfLiteXNNPackDelegate) failed to prepare.'
  - op: ReduceMean
    when: "'large_integers' in unusual and dtype == 'int64' and not single_term"
    verdict: wrong_value
    reason: 'Wrong values: int64 (2, 1, 1) = [[[1]], [[-72057594037927936]]] for int64 (2, 1, 1) = [[[0]], [[-7.205759e+16]]].'
  - op: ReduceMean
    when: "'high_rank' in unusual and rank == 7"
    verdict: refused
    reason: 'RuntimeError: failed to delegate MEAN node #0Node number 1 (TfLiteXNNPackDelegate) failed to prepare.'
  - op: ReduceMean
    when: pattern in ['equal', 'largest']
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1) = [[-inf]] for float32 (1, 1) = [[-2.126765e+38]].'
    cpu_dependent: true
  - op: ReduceMean
    when: "'large_integers' in unusual and dtype == 'int64' and not negative_axes"
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: ReduceMin
    when: "'not_finite' in unusual and rank >= 2 and pattern == 'nan'"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1) = [[-0.6292553]] for float32 (1, 1) = [[nan]].'
  - op: ReduceMin
    when: "'high_rank' in unusual and rank == 7 and has_axes"
    verdict: refused
    reason: 'RuntimeError: failed to delegate ADD node #0Node number 1 (TfLiteXNNPackDelegate) failed to prepare.'
  - op: ReduceSum
    when: "'high_rank' in unusual and rank == 7"
    verdict: refused
    reason: 'RuntimeError: failed to delegate SUM node #0Node number 1 (TfLiteXNNPackDelegate) failed to prepare.'
  - op: ReduceSum
    when: first_axis and length > 65536
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 2) = [[45850.4, 45850.4]] for float32 (1, 2) = [[45880.1, 45880.1]].'
    cpu_dependent: true
  - op: Range
    when: "'empty' in unusual"
    verdict: refused
    reason: 'ValueError: Invalid tensor size.'
  - op: GlobalAveragePool
    when: pattern in ['equal', 'largest']
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1) = [[[-inf]]] for float32 (1, 1, 1) = [[[-2.126765e+38]]].'
    cpu_dependent: true
  - op: GlobalMaxPool
    when: not finite
    verdict: wrong_value
    reason: Wrong values.
unsupported_versions: ">=2.4.1"
unsupported:
  Celu: true
  Dropout: true
  Elu:
    - dtype != 'float32'
    - alpha != 1.0
  GeGLU: true
  Gelu: dtype in ['bfloat16', 'float64']
  HardSigmoid: true
  HardSwish: dtype != 'float32'
  LeakyRelu: dtype != 'float32'
  Mish: true
  PRelu:
    - dtype != 'float32'
    - rank <= 2 and not single_last and not ranks_differ
    - rank in [0, 6]
    - rank == 3 and has_zero
    - run == 2
  Relu: dtype in ['bfloat16', 'float16', 'float64', 'int32', 'int64']
  Selu: true
  Shrink: true
  Sigmoid: dtype in ['bfloat16', 'float64']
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
    - rank == 3 and grouped
    - not uneven_kernel and run == 2
  ConvInteger: true
  ConvTranspose:
    - grouped
    - dtype != 'float32'
    - rank <= 2 and dilated
    - output_padding_reaches_stride
    - not pointwise and run >= 2
    - bias and run == 2
  QLinearConv:
    - rank == 3
    - w_offsets_differ
    - w_dtype == 'uint8' and w_offset_per_map
    - run == 2
  Abs: dtype != 'float32' and dtype != 'int32'
  Acos: true
  Acosh: true
  Add:
    - dtype in ['bfloat16', 'float64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8']
    - output_rank == 8
  Asin: true
  Asinh: true
  Atan: dtype == 'bfloat16'
  Atanh: true
  Ceil: dtype != 'float32'
  Clip:
    - dtype != 'uint8' and integer and not has_negative
    - dtype != 'float32' and dtype != 'float16' and not integer
    - not has_min and not has_max
  Cos: dtype in ['bfloat16', 'float64']
  Cosh: true
  Div:
    - dtype != 'float32' and dtype != 'int32'
    - output_rank >= 6
  Erf: true
  Exp: dtype != 'float32'
  Expm1: true
  Floor: dtype in ['bfloat16', 'float64']
  Log: dtype != 'float32'
  Log1p: true
  Max:
    - dtype in ['bfloat16', 'float64', 'uint16', 'uint32', 'uint64']
    - output_rank >= 6
  Mean: true
  Min:
    - dtype in ['bfloat16', 'float64', 'uint16', 'uint32', 'uint64']
    - output_rank >= 6
  Mod:
    - fmod
    - dtype != 'int8' and dtype != 'int16' and dtype != 'int32' and dtype != 'int64' and dtype != 'float32'
  Mul:
    - dtype in ['bfloat16', 'float64', 'int8', 'uint16', 'uint64', 'uint8']
    - output_rank == 8
  Neg: dtype in ['bfloat16', 'float64', 'int16', 'int8']
  Pow:
    - dtype != 'int32' and exponent_dtype != 'float32'
    - dtype != 'float32' and exponent_dtype != 'int32'
    - rank == 5
    - rank >= 6
  Reciprocal: dtype != 'float32'
  Round: dtype in ['bfloat16', 'float64']
  Sign: dtype != 'float32' and dtype != 'float64' and dtype != 'int32'
  Sin: dtype in ['bfloat16', 'float64']
  Sinh: true
  Sqrt: dtype != 'float32'
  Sub:
    - dtype != 'float32' and dtype != 'int32' and dtype != 'int64'
    - output_rank == 8
  Sum:
    - dtype in ['bfloat16', 'float64']
    - count == 1
    - dtype == 'float16' and not broadcasts
    - output_rank == 8
    - run == 3
  Tan: true
  Tanh: dtype in ['bfloat16', 'float64']
  Compress: true
  Gather:
    - negative_indices
    - dtype == 'bfloat16'
    - dtype == 'float64'
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
  GatherElements: true
  GatherND:
    - batch_dims >= 1
    - negative_indices
    - dtype == 'bfloat16'
    - dtype == 'float64'
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
  OneHot:
    - negative_indices
    - index_dtype != 'int64' and index_dtype != 'int32'
    - dtype == 'float16'
    - dtype == 'bfloat16'
    - dtype == 'float64'
    - dtype == 'int16'
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
    - run == 3
  Scatter: true
  ScatterElements: true
  ScatterND: true
  Slice:
    - dtype == 'bfloat16'
    - rank == 6
    - run == 3
  TensorScatter: true
  Unique: true
  DepthToSpace: dtype in ['bfloat16', 'bool', 'float16', 'float64', 'int16', 'uint16', 'uint32', 'uint64']
  SpaceToDepth: dtype in ['bfloat16', 'bool', 'float16', 'float64', 'int16', 'uint16', 'uint32', 'uint64']
  Det: true
  Einsum: true
  Gemm:
    - dtype != 'float32'
    - not constant_b and run == 2
  GroupedMatMul: true
  MatMul:
    - dtype != 'float32'
    - rank == 7
  And:
    - rank == 5
    - rank >= 6
  BitShift:
    - direction == 'LEFT'
    - beyond_width
    - dtype in ['int64', 'uint64']
    - rank >= 6
  BitwiseAnd: true
  BitwiseNot: true
  BitwiseOr: true
  BitwiseXor:
    - dtype in ['int64', 'uint64']
    - rank == 5
    - rank >= 6
  Equal:
    - dtype in ['bfloat16', 'float32', 'float64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'] and dtype != 'float32'
    - rank == 5
    - rank >= 6
  Greater:
    - dtype in ['bfloat16', 'float32', 'float64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'] and dtype != 'float32'
    - rank == 5
    - rank >= 6
  GreaterOrEqual:
    - dtype in ['bfloat16', 'float32', 'float64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'] and dtype != 'float32'
    - rank == 5
    - rank >= 6
  IsInf: true
  IsNaN: true
  Less:
    - dtype in ['bfloat16', 'float32', 'float64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'] and dtype != 'float32'
    - rank == 5
    - rank >= 6
  LessOrEqual:
    - dtype in ['bfloat16', 'float32', 'float64', 'int8', 'uint16', 'uint32', 'uint64', 'uint8'] and dtype != 'float32'
    - rank == 5
    - rank >= 6
  Not: false
  Or:
    - rank == 5
    - rank >= 6
  Where:
    - dtype == 'bfloat16'
    - rank >= 6
  Xor:
    - rank == 5
    - rank >= 6
  BatchNormalization: true
  GroupNormalization: true
  Hardmax: true
  InstanceNormalization: true
  LRN:
    - dtype != 'float32'
    - even_size
  LayerNormalization: true
  LogSoftmax: dtype != 'float32'
  LpNormalization:
    - dtype != 'float32'
    - p == 1
    - rank >= 5
  MeanVarianceNormalization: true
  NegativeLogLikelihoodLoss: true
  RMSNormalization: true
  Softmax: dtype in ['bfloat16', 'float64']
  SoftmaxCrossEntropyLoss: true
  Pad:
    - mode in ['edge', 'wrap']
    - crops
    - mode == 'reflect' and pad_reaches_axis
    - dtype == 'float64' and mode == 'constant'
    - opset >= 21 and dtype != 'bool' and nothing_left
    - dtype == 'uint32'
    - dtype == 'bfloat16'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e8m0fnu'
    - dtype == 'int4'
    - dtype == 'float4_e2m1fn'
    - dtype == 'float8_e5m2fnuz'
    - dtype == 'int2'
    - dtype == 'uint2'
    - dtype == 'uint4'
    - dtype == 'uint16' and mode == 'constant'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'uint64' and innermost_padded
    - dtype == 'float8_e5m2'
    - rank == 6
    - rank == 8 and mode == 'constant'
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
    - indices
    - dilated
    - rank == 3
    - dtype in ['bfloat16', 'float16', 'float64']
    - run == 3
  BitCast:
    - dtype == 'bfloat16'
    - to == 'float8_e5m2'
  Cast:
    - to != 'float16' and to != 'bool' and to != 'float64' and to != 'float32' and not to_integer
    - dtype == 'bfloat16'
    - dtype != 'float16' and dtype != 'float64' and dtype != 'float32' and not integer and has_negative
    - opset >= 24 and dtype == 'float32' and to_integer
    - dtype == 'uint64'
    - dtype == 'float8_e8m0fnu'
    - to == 'uint64'
    - opset >= 24 and dtype in ['int2', 'int4', 'int8', 'uint2', 'uint4']
  CastLike:
    - to_dtype != 'float16' and to_dtype != 'bool' and to_dtype != 'float64' and to_dtype != 'float32' and not to_integer
    - dtype != 'bool' and dtype != 'float32' and dtype != 'float16' and dtype != 'float64' and not integer
    - opset >= 24 and dtype == 'float32' and to_integer
    - dtype == 'uint64'
    - to_dtype == 'int4'
    - to_dtype == 'uint4'
    - to_dtype == 'uint64'
    - dtype in ['int2', 'int4', 'uint2', 'uint4']
  DequantizeLinear:
    - dtype != 'uint8' and dtype != 'int8'
    - scale_dtype != 'float32'
    - granularity == 'block'
    - output_dtype == 'float16'
    - run == 3
  DequantizePacked: true
  DynamicQuantizeLinear: true
  MatMulInteger: true
  Pack: true
  QLinearMatMul:
    - per_row
    - per_column
    - scale_dtype != 'float32'
    - dtype == 'float8_e4m3fn'
    - rank == 7
    - run == 3
    - dyadic_scale and open_sizes
    - left_offset and run == 2
  QuantizeLinear:
    - code_dtype != 'uint8' and code_dtype != 'int16' and code_dtype != 'int8'
    - dtype != 'float32'
    - granularity == 'block'
    - shifted and code_dtype == 'int16'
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
  CumSum:
    - dtype in ['bfloat16', 'float16', 'float64', 'uint32', 'uint64']
    - run == 3
  LogCumSumExp: true
  ReduceL1: true
  ReduceL2: true
  ReduceLogSum: true
  ReduceLogSumExp: true
  ReduceMax:
    - dtype in ['bfloat16', 'float16', 'float64', 'uint32', 'uint64']
    - run == 3
  ReduceMean:
    - dtype in ['bfloat16', 'float16', 'float64', 'uint32', 'uint64']
    - run == 3
  ReduceMin:
    - dtype in ['bfloat16', 'float16', 'float64', 'uint32', 'uint64']
    - run == 3
  ReduceProd:
    - dtype in ['bfloat16', 'float16', 'float64', 'uint32', 'uint64']
    - run == 3
  ReduceSum:
    - dtype in ['bfloat16', 'float16', 'float64', 'uint32', 'uint64']
    - run == 3
  ReduceSumSquare: true
  TopK:
    - dtype != 'float32' and not integer
    - not largest
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
    - run == 3
  Resize:
    - mode != 'linear' and nearest_mode in ['ceil', 'round_prefer_floor']
    - coordinate_transformation_mode in ['half_pixel_symmetric', 'tf_crop_and_resize']
    - coordinate_transformation_mode in ['align_corners', 'half_pixel', 'pytorch_half_pixel'] and nearest_mode == 'floor'
    - rank in [2, 5]
    - antialias and shrinks
    - coordinate_transformation_mode in ['asymmetric', 'tf_half_pixel_for_nn'] and nearest_mode == 'round_prefer_ceil'
    - coordinate_transformation_mode == 'tf_half_pixel_for_nn' and mode == 'linear'
    - outer_axes and unsorted_axes
    - dtype != 'float32' and dtype != 'uint8' and dtype != 'int8' and dtype != 'int16'
    - run == 3
  Upsample:
    - dtype != 'float32' and dtype != 'uint8' and dtype != 'int16' and dtype != 'int8'
    - rank == 5
    - rank == 4 and whole_scales and outer_axes and not channels_last
    - run == 3
  Concat: dtype in ['bfloat16', 'float64', 'uint16', 'uint64']
  Constant: true
  ConstantOfShape:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'float64'
    - dtype == 'uint8'
    - dtype == 'bfloat16'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
    - run == 3
  Expand:
    - dtype == 'bfloat16'
    - open_sizes
  EyeLike: true
  Flatten:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - open_sizes
  Identity:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
    - open_sizes
  NonZero:
    - dtype != 'float32' and dtype != 'bool' and dtype != 'int64' and dtype != 'int32' and dtype != 'uint32'
    - rank == 0
  Range:
    - dtype != 'float32' and dtype != 'int32' and dtype != 'int64'
    - integer and empty_output
    - empty_output and not constant_delta
  Reshape:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
    - run == 3
  ReverseSequence: dtype in ['bfloat16', 'bool', 'float16', 'float64', 'int8', 'uint16', 'uint32', 'uint64']
  Shape:
    - rank >= 2 and start in [-1, 1, 9]
    - rank >= 1 and end in [-1, 0]
    - opset >= 21 and dtype != 'float32'
    - rank >= 3 and end == 2
    - rank == 1 and empty_output
    - dtype == 'bfloat16'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
  Size: true
  Split:
    - dtype in ['bfloat16', 'bool', 'float16', 'float64', 'uint16', 'uint32', 'uint64']
    - run == 3
  Squeeze:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - run == 3
  Tile:
    - rank == 0
    - dtype == 'bfloat16'
    - run == 3
  Transpose:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - rank == 0
    - rank >= 7
  Trilu: true
  Unsqueeze:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - named_axes == 2 and run == 3
    - named_axes == 1 and run == 3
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
  GlobalAveragePool: dtype != 'float32'
  GlobalLpPool: true
  GlobalMaxPool: dtype != 'float32'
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
