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
    when: dtype == 'float32' and exclude_outside and keep_aspect_ratio_policy == 'stretch' and shrinks and output_width == 1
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
  - op: HardSwish
    when: dtype != 'float16' and large_values
    verdict: wrong_value
    reason: 'It multiplies by x + 3 before it divides by 6, and so overflows near the largest float.'
  - op: Attention
    when: pattern == 'nan'
    verdict: wrong_value
    reason: A query that holds a NaN gives zeros.
    cpu_dependent: true
  - op: Cosh
    when: dtype != 'float16' and pattern == 'cosh_limit'
    verdict: wrong_value
    reason: The vector kernel gives infinity where exp overflows, although the result is finite.
    cpu_dependent: true
  - op: Mod
    when: dtype != 'float16' and length > 16 and pattern in ['any_magnitude', 'largest']
    verdict: wrong_value
    reason: The vector kernel gives NaN where the quotient overflows.
    cpu_dependent: true
  - op: Sinh
    when: dtype != 'float16' and pattern == 'cosh_limit'
    verdict: wrong_value
    reason: The vector kernel gives infinity where exp overflows, although the result is finite.
    cpu_dependent: true
  - op: Det
    when: order == 518
    verdict: imprecise
    reason: 'The product of the pivots underflows on the way, although the determinant has the size 1.'
    cpu_dependent: true
  - op: MatMul
    when: dtype == 'float32' and terms > 12032 and columns > 1 and pattern
    verdict: imprecise
    reason: 'It adds the terms one after another, so a long sum of equal terms drifts.'
    cpu_dependent: true
  - op: BatchNormalization
    when: pattern == 'constant'
    verdict: wrong_value
    reason: 'It folds the mean into the bias, so a large constant channel does not come out as the bias.'
    cpu_dependent: true
  - op: BatchNormalization
    when: dtype != 'float16' and pattern == 'square_limit'
    verdict: imprecise
    reason: 'The squares overflow or underflow, although the result is in range.'
    cpu_dependent: true
  - op: GroupNormalization
    when: dtype != 'float16' and not shared_groups and cells <= 92 and pattern in ['constant', 'square_limit']
    verdict:
      - wrong_value
      - imprecise
    reason: 'It folds the mean into the bias, so a large constant channel does not come out as the bias.'
    cpu_dependent: true
  - op: GroupNormalization
    when: dtype != 'float16' and pattern == 'square_limit'
    verdict: imprecise
    reason: 'The squares overflow or underflow, although the result is in range.'
    cpu_dependent: true
  - op: InstanceNormalization
    when: pattern == 'constant'
    verdict: wrong_value
    reason: 'It folds the mean into the bias, so a large constant channel does not come out as the bias.'
    cpu_dependent: true
  - op: InstanceNormalization
    when: dtype != 'float16' and pattern == 'square_limit'
    verdict: imprecise
    reason: 'The squares overflow or underflow, although the result is in range.'
    cpu_dependent: true
  - op: LayerNormalization
    when: pattern in ['inf', 'minus_inf', 'square_limit']
    verdict: imprecise
    reason: 'The squares overflow, and the mean of a row with one infinity is NaN.'
    cpu_dependent: true
  - op: LpNormalization
    when: pattern in ['equal', 'largest', 'smallest', 'square_limit', 'thousands']
    verdict: imprecise
    reason: 'The squares overflow or underflow, although the result is in range. A long sum of equal terms drifts too.'
    cpu_dependent: true
  - op: NegativeLogLikelihoodLoss
    when: dtype == 'float16' and reduction == 'mean'
    verdict: wrong_value
    reason: 'In float16, the sum or the count of the mean overflows.'
  - op: RMSNormalization
    when: dtype != 'float16' and pattern == 'square_limit'
    verdict: imprecise
    reason: 'The squares overflow or underflow, although the result is in range.'
    cpu_dependent: true
  - op: SoftmaxCrossEntropyLoss
    when: dtype == 'float16' and reduction == 'mean' and batch > 32768
    verdict: wrong_value
    reason: 'In float16, the sum or the count of the mean overflows.'
  - op: AveragePool
    when: height > 512
    verdict: imprecise
    reason: 'It adds the terms one after another, so a long sum of equal terms drifts.'
    cpu_dependent: true
  - op: ReduceL1
    when: dtype != 'float16' and not has_negative and length >= 10368
    verdict: imprecise
    reason: 'It adds the terms one after another, so a long sum of equal terms drifts.'
    cpu_dependent: true
  - op: ReduceL2
    when: dtype != 'float16' and not single_term and pattern in ['equal', 'square_limit', 'square_underflow']
    verdict: imprecise
    reason: 'The squares overflow or underflow, although the result is in range. A long sum of equal terms drifts too.'
    cpu_dependent: true
  - op: ReduceMean
    when: dtype != 'float16' and not single_term and pattern == 'largest'
    verdict: imprecise
    reason: 'The sum overflows, although the mean is in range.'
    cpu_dependent: true
  - op: GlobalAveragePool
    when: dtype != 'float16' and not single_cell and pattern == 'largest'
    verdict: imprecise
    reason: 'The sum overflows, although the mean is in range.'
    cpu_dependent: true
  - op: GlobalLpPool
    when: pattern in ['equal', 'square_limit', 'square_underflow']
    verdict: imprecise
    reason: 'The squares overflow or underflow, although the result is in range. A long sum of equal terms drifts too.'
    cpu_dependent: true
unsupported_versions: ">=2.13.0"
unsupported:
  Celu: false
  Dropout: false
  Elu: false
  GeGLU: true
  Gelu: false
  HardSigmoid:
    - alpha != 0.1666666716337204
    - beta == 0.25
    - dtype == 'float64'
  HardSwish: false
  LeakyRelu: false
  Mish: false
  PRelu: integer
  Relu: false
  Selu:
    - alpha == 0.5
    - dtype == 'float64'
    - gamma == 3.0
  Shrink:
    - bias != 0.0
    - integer
  Sigmoid: false
  Softplus: false
  Softsign: false
  SwiGLU: true
  Swish: alpha != 1.0
  ThresholdedRelu: false
  Attention:
    - has_scores
    - softcap == 1.5
  CausalConvWithState: true
  LinearAttention: true
  RotaryEmbedding: false
  Conv: false
  ConvInteger: false
  ConvTranspose: false
  QLinearConv: false
  Abs: dtype in ['uint16', 'uint32', 'uint64']
  Acos: false
  Acosh: false
  Add: dtype in ['uint16', 'uint32', 'uint64']
  Asin: false
  Asinh: false
  Atan: false
  Atanh: false
  Ceil: false
  Clip:
    - dtype != 'uint8' and integer and not has_negative
    - not has_min and not has_max
  Cos: false
  Cosh: false
  Div: dtype in ['uint16', 'uint32', 'uint64']
  Erf: false
  Exp: false
  Expm1: false
  Floor: false
  Log: false
  Log1p: false
  Max: dtype in ['uint16', 'uint32', 'uint64']
  Mean: false
  Min: dtype in ['uint16', 'uint32', 'uint64']
  Mod: dtype in ['uint16', 'uint32', 'uint64']
  Mul: false
  Neg: false
  Pow: false
  Reciprocal: false
  Round: false
  Sign: dtype in ['uint16', 'uint32', 'uint64']
  Sin: false
  Sinh: false
  Sqrt: false
  Sub: dtype in ['uint16', 'uint32', 'uint64']
  Sum: false
  Tan: false
  Tanh: false
  Compress: false
  Gather: false
  GatherElements: dtype in ['uint16', 'uint32', 'uint64']
  GatherND: false
  OneHot: outside
  Scatter: dtype in ['uint16', 'uint32', 'uint64']
  ScatterElements: dtype in ['uint16', 'uint32', 'uint64']
  ScatterND:
    - reduction != 'add' and reduction != 'none' and integer
    - dtype in ['uint16', 'uint32', 'uint64']
  Slice: dtype in ['uint16', 'uint32', 'uint64'] and backward
  TensorScatter: true
  Unique:
    - has_indices
    - not sorted
  DepthToSpace: dtype in ['uint16', 'uint32', 'uint64'] and not empty
  SpaceToDepth: dtype in ['uint16', 'uint32', 'uint64'] and not empty
  Det: dtype in ['bfloat16', 'float16']
  Einsum: dtype in ['uint16', 'uint32', 'uint64']
  Gemm: dtype in ['uint32', 'uint64']
  GroupedMatMul: true
  MatMul: dtype in ['uint32', 'uint64']
  And: false
  BitShift: dtype in ['uint16', 'uint32', 'uint64']
  BitwiseAnd: false
  BitwiseNot: dtype in ['uint16', 'uint32', 'uint64']
  BitwiseOr: false
  BitwiseXor: false
  Equal: false
  Greater: dtype in ['uint16', 'uint32', 'uint64']
  GreaterOrEqual: dtype in ['uint16', 'uint32', 'uint64']
  IsInf:
    - dtype in ['float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2fnuz']
    - not detect_negative and not detect_positive
  IsNaN: false
  Less: dtype in ['uint16', 'uint32', 'uint64']
  LessOrEqual: dtype in ['uint16', 'uint32', 'uint64']
  Not: false
  Or: false
  Where: false
  Xor: false
  BatchNormalization:
    - momentum == 0.25 and training_mode and single_cell
    - dtype == 'float64' and mixed_types
  GroupNormalization: not several_channels and single_cell
  Hardmax: true
  InstanceNormalization: single_cell
  LRN: dtype in ['bfloat16', 'float16'] and rank >= 4
  LayerNormalization:
    - last_axis and scale_per_row
    - scale_per_row and outer >= 4
  LogSoftmax: false
  LpNormalization: false
  MeanVarianceNormalization: true
  NegativeLogLikelihoodLoss: false
  RMSNormalization: mixed_types
  Softmax: false
  SoftmaxCrossEntropyLoss: false
  Pad:
    - mode in ['reflect', 'wrap'] and not crops_and_pads_one_axis and asymmetric_pads and pad_reaches_axis
    - mode != 'constant' and nothing_left
    - dtype == 'uint2'
    - dtype == 'int2'
    - dtype == 'uint4'
    - mode == 'reflect' and pad_reaches_axis
    - dtype == 'float4_e2m1fn'
    - dtype == 'int4'
    - dtype == 'uint64' and mode != 'constant'
    - dtype == 'bool' and mode == 'edge'
    - dtype == 'float8_e8m0fnu' and mode != 'constant'
    - dtype == 'float8_e4m3fn' and mode != 'constant'
    - dtype == 'float8_e5m2fnuz' and mode in ['edge', 'reflect']
    - dtype == 'uint32' and crops
    - dtype == 'float8_e5m2' and mode == 'edge'
    - dtype == 'uint16' and mode == 'edge'
    - dtype == 'float8_e4m3fnuz' and negative_axes
    - dtype == 'int64' and rank == 1 and has_value and axes_dtype == None
    - mode != 'constant' and not crops and not pad_beyond_axis and outer_axes and planes == 4
    - rank >= 4 and mode != 'constant' and innermost_padded and outer_axes and rows % 3 != 0
    - dtype == 'uint16' and mode == 'reflect'
    - dtype == 'bool' and mode == 'reflect'
    - dtype == 'int64' and nothing_left and nonzero_value
    - dtype == 'uint32' and mode == 'edge'
    - dtype == 'uint64' and pad_reaches_axis
    - dtype != 'float32' and rank >= 4 and mode in ['reflect', 'wrap'] and not crops and outer_axes
    - opset <= 18 and dtype == 'int64' and mode == 'constant' and asymmetric_pads and has_value
    - dtype == 'uint64' and not crops and nonzero_value
    - dtype == 'bfloat16' and pad_reaches_axis and nonzero_value
    - dtype == 'int64' and not constant_pads and margin > 16
    - opset == 23 and dtype == 'uint8' and pad_reaches_axis
    - constant_pads and rows % 16 == 15
  AveragePool:
    - dilated
    - not count_include_pad and asymmetric_pads
    - dtype in ['bfloat16', 'float16'] and rank == 3
    - not count_include_pad and not stride_over_kernel and uneven_strides and last_window_in_padding
    - case in ['AveragePool-v19-float32-1x2x6x7-kernel_shape3x3-pads2x1x2x1-02a0c64e29', 'AveragePool-v19-float32-1x2x6x7-kernel_shape3x3-pads2x2x2x2-f0cc695669', 'AveragePool-v19-float32-1x2x6x7-ceil_mode-kernel_shape3x3-pads2x1x2x1-strides2x2-16b3e793a5', 'AveragePool-v19-float32-1x2x7x4-ceil_mode-kernel_shape3x3-pads2x1x2x1-strides2x2-b56522e6e9', 'AveragePool-v19-float32-1x2x6x7-ceil_mode-kernel_shape3x3-pads2x2x2x2-strides2x2-fd5e1b4384', 'AveragePool-v19-float32-1x2x7x4-ceil_mode-kernel_shape3x3-pads2x2x2x2-strides2x2-81109d60e9']
    - dtype == 'float64' and padded and stride_over_kernel
    - opset == 22 and batched and last_window_in_padding
    - stride_over_kernel and wide and width >= 20
  LpPool:
    - dilated
    - dtype == 'float16' and rank == 3
  MaxPool:
    - storage_order
    - rank == 1 and not indices and integer
    - asymmetric_pads and indices
    - pad_reaches_kernel and indices
    - same_padding and dilated and indices
    - padded and uneven_strides and indices and not lowest_wins
    - opset == 22 and dtype == 'float16' and padded and indices
  BitCast: false
  Cast:
    - to == 'float8_e8m0fnu'
    - opset >= 24 and dtype == 'float32' and to != 'float16' and finite
    - to == 'float8_e4m3fn' and not saturate
    - dtype == 'uint4'
    - dtype == 'float4_e2m1fn'
    - dtype == 'float6_e2m3fn'
    - dtype == 'float6_e3m2fn'
    - opset >= 21 and dtype in ['int2', 'int4', 'int8', 'uint2'] and not large_values
  CastLike:
    - to_dtype == 'float8_e8m0fnu'
    - not saturate and to_dtype == 'float8_e4m3fn'
    - to_dtype == 'float4_e2m1fn'
    - to_dtype == 'int4'
    - to_dtype == 'uint4'
    - opset >= 24 and has_zero and to_dtype == 'float16'
    - dtype == 'int4'
    - dtype == 'uint4'
    - to_dtype == 'int2'
    - to_dtype == 'uint2'
  DequantizeLinear:
    - dtype != 'uint8' and dtype != 'int32' and dtype != 'int8'
    - scale_dtype != 'float32'
    - granularity == 'block'
    - output_dtype == 'float16'
  DequantizePacked: true
  DynamicQuantizeLinear: false
  MatMulInteger: false
  Pack: true
  QLinearMatMul:
    - per_row
    - stacks_broadcast and per_column
    - scale_dtype != 'float32'
    - dtype == 'float8_e4m3fn'
    - rank == 3 and per_column
  QuantizeLinear:
    - code_dtype != 'uint8' and code_dtype != 'int8'
    - dtype != 'float32'
    - granularity == 'block'
  Unpack: true
  GRU:
    - not linear_before_reset
    - has_activations
  LSTM:
    - has_activations
    - input_forget
    - has_peepholes
    - clip == 0.75
    - empty_sequence
  RNN:
    - clip == 0.75
    - activation != 'Relu' and activation != 'Tanh' and has_activations
    - empty_sequence
    - mixed_activations
  ArgMax: dtype in ['uint16', 'uint32', 'uint64']
  ArgMin: dtype in ['uint16', 'uint32', 'uint64']
  CumProd:
    - exclusive
    - dtype in ['uint32', 'uint64']
  CumSum:
    - exclusive
    - dtype in ['uint32', 'uint64']
  LogCumSumExp: false
  ReduceL1: integer
  ReduceL2: integer
  ReduceLogSum: true
  ReduceLogSumExp: false
  ReduceMax:
    - no_terms
    - dtype in ['uint32', 'uint64']
  ReduceMean: integer
  ReduceMin:
    - no_terms
    - dtype in ['uint32', 'uint64']
  ReduceProd: dtype in ['uint32', 'uint64']
  ReduceSum: dtype in ['uint32', 'uint64']
  ReduceSumSquare: true
  TopK: dtype in ['uint16', 'uint32', 'uint64'] and large_values
  Resize:
    - coordinate_transformation_mode != 'half_pixel' and coordinate_transformation_mode != 'align_corners' and coordinate_transformation_mode != 'pytorch_half_pixel' and nearest_mode != 'floor'
    - coordinate_transformation_mode != 'asymmetric' and mode == 'nearest' and nearest_mode != 'round_prefer_ceil'
    - cubic_coeff_a == -1.25
    - rank != 4 and mode == 'cubic'
    - not exclude_outside and antialias and shrinks
    - coordinate_transformation_mode == 'align_corners' and mode == 'nearest'
    - cubic_coeff_a == -0.5 and not antialias
    - rank != 4 and mode == 'linear' and integer
    - cubic_coeff_a == -0.75 and exclude_outside and mode == 'cubic'
    - cubic_coeff_a == -0.5 and not exclude_outside
    - coordinate_transformation_mode == 'asymmetric' and mode == 'linear'
    - outer_axes and unsorted_axes
    - dtype != 'uint8' and cubic_coeff_a == -0.75 and integer
    - dtype == 'float16' and rank == 4 and exclude_outside and antialias
    - rank != 4 and exclude_outside and shrinks
    - dtype == 'bool'
    - dtype == 'int64'
    - coordinate_transformation_mode == 'align_corners' and antialias and shrinks
  Upsample:
    - dtype != 'float32' and dtype != 'float16' and dtype != 'uint8' and dtype != 'float64'
    - mode == 'linear'
  Concat: false
  Constant: dtype in ['float4_e2m1fn', 'int2', 'int4', 'uint2', 'uint4']
  ConstantOfShape: dtype in ['float4_e2m1fn', 'int2', 'int4', 'uint2', 'uint4']
  Expand: false
  EyeLike:
    - k != 0
    - dtype in ['uint16', 'uint32', 'uint64']
  Flatten: dtype in ['float4_e2m1fn', 'int2', 'int4', 'uint2', 'uint4']
  Identity: dtype in ['float4_e2m1fn', 'int2', 'int4', 'uint2', 'uint4']
  NonZero: dtype in ['uint16', 'uint32', 'uint64']
  Range:
    - dtype != 'float32' and empty_output
    - empty_output and not constant_delta
  Reshape: dtype in ['float4_e2m1fn', 'int2', 'int4', 'uint2', 'uint4']
  ReverseSequence: true
  Shape: dtype in ['float4_e2m1fn', 'int2', 'int4', 'uint2', 'uint4']
  Size: dtype in ['float4_e2m1fn', 'int2', 'int4', 'uint2', 'uint4']
  Split: false
  Squeeze: dtype in ['float4_e2m1fn', 'int2', 'int4', 'uint2', 'uint4']
  Tile: false
  Transpose: dtype in ['float4_e2m1fn', 'int2', 'int4', 'uint2', 'uint4']
  Trilu: dtype in ['uint16', 'uint32', 'uint64']
  Unsqueeze: dtype in ['float4_e2m1fn', 'int2', 'int4', 'uint2', 'uint4']
  BlackmanWindow: false
  DFT: dtype in ['bfloat16', 'float16']
  HammingWindow: false
  HannWindow: false
  MelWeightMatrix: true
  STFT: dtype in ['bfloat16', 'float16']
  AffineGrid: dtype in ['bfloat16', 'float16'] and unit_axis
  CenterCropPad: false
  Col2Im:
    - integer
    - rank == 3
  DeformConv: true
  GlobalAveragePool: false
  GlobalLpPool: dtype in ['bfloat16', 'float16'] and rank == 3
  GlobalMaxPool: false
  GridSample:
    - rank == 1
    - integer
    - rank == 3 and cubic
    - dtype == 'bool'
  MaxRoiPool: true
  MaxUnpool: not strided and has_output_shape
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
