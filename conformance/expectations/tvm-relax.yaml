format: 1
engine: tvm[frontend=relax]
expectations:
  - op: DepthToSpace
    when: 'true'
    verdict: refused
    reason: "AttributeError: module 'tvm.topi.nn' has no attribute 'pixel_shuffle'"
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
    when: coordinate_transformation_mode in ['align_corners', 'tf_crop_and_resize'] and output_width == 1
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
  - op: Conv
    when: input_below_kernel and pattern == 'equal'
    verdict: wrong_value
    reason: Wrong values.
  - op: Conv
    when: dtype == 'float16' and in_channels > 44
    verdict: imprecise
    reason: 'Imprecise: 1 of 8040 values differ; at (0, 3, 8, 25) expected 94.0786301, got 95 for float16 (1, 12, 10, 67).'
    cpu_dependent: true
  - op: ConvTranspose
    when: dtype == 'float16' and not strided and wide
    verdict: imprecise
    reason: 'Imprecise: 1 of 7776 values differ; at (1, 3, 8, 0) expected 64.1462584, got 65.125 for float16 (3, 9, 18, 16).'
    cpu_dependent: true
  - op: AveragePool
    when: dtype == 'float16' and height > 64 and pattern
    verdict: wrong_value
    reason: 'Wrong values: float16 (1, 1, 1, 1) = [[[[0.609375]]]] for float16 (1, 1, 1, 1) = [[[[0.7001953]]]].'
  - op: AveragePool
    when: pad_reaches_kernel and height % 6 == 0
    verdict: refused
    reason: 'InternalError: LLVM module verification failed'
  - op: AveragePool
    when: dtype == 'float16' and taps > 128 and pattern
    verdict: imprecise
    reason: 'Imprecise: float16 (1, 1, 1) = [[[0.6928711]]] for float16 (1, 1, 1) = [[[0.7001953]]].'
    cpu_dependent: true
  - op: AveragePool
    when: height > 512
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1, 1) = [[[[0.7018411]]]] for float32 (1, 1, 1, 1) = [[[[0.7]]]].'
    cpu_dependent: true
  - op: MaxPool
    when: "'not_finite' in unusual and rank == 2"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 1) = [[[[-0.945968]]]] for float32 (1, 1, 1, 1) = [[[[nan]]]].'
  - op: Resize
    when: coordinate_transformation_mode in ['align_corners', 'tf_crop_and_resize'] and height == 1
    verdict: refused
    reason: 'InternalError: Check failed: fb->value != 0 (0 vs. 0) : Divide by zero'
  - op: Upsample
    when: dtype == 'float64' and same_shape
    verdict: imprecise
    reason: 'Imprecise: float64 (1,) = [1.6566280126571655] for float64 (1,) = [1.6566280322820282].'
unsupported_versions: ">=0.27.0.post1"
unsupported:
  Celu: true
  Dropout: true
  Elu: true
  GeGLU: true
  Gelu: true
  HardSigmoid: true
  HardSwish: true
  LeakyRelu: true
  Mish: true
  PRelu: true
  Relu: true
  Selu: true
  Shrink: true
  Sigmoid: true
  Softplus: true
  Softsign: true
  SwiGLU: true
  Swish: true
  ThresholdedRelu: true
  Attention: true
  CausalConvWithState: true
  LinearAttention: true
  RotaryEmbedding: true
  Conv: open_sizes
  ConvInteger: run == 3
  ConvTranspose:
    - output_padding_reaches_stride
    - open_sizes
  QLinearConv: true
  Abs: true
  Acos: true
  Acosh: true
  Add: true
  Asin: true
  Asinh: true
  Atan: true
  Atanh: true
  Ceil: true
  Clip: true
  Cos: true
  Cosh: true
  Div: true
  Erf: true
  Exp: true
  Expm1: true
  Floor: true
  Log: true
  Log1p: true
  Max: true
  Mean: true
  Min: true
  Mod: true
  Mul: true
  Neg: true
  Pow: true
  Reciprocal: true
  Round: true
  Sign: true
  Sin: true
  Sinh: true
  Sqrt: true
  Sub: true
  Sum: true
  Tan: true
  Tanh: true
  Compress: true
  Gather: true
  GatherElements: true
  GatherND: true
  OneHot: true
  Scatter: true
  ScatterElements: true
  ScatterND: true
  Slice: true
  TensorScatter: true
  Unique: true
  DepthToSpace: false
  SpaceToDepth: true
  Det: true
  Einsum: true
  Gemm: true
  GroupedMatMul: true
  MatMul: true
  And: true
  BitShift: true
  BitwiseAnd: true
  BitwiseNot: true
  BitwiseOr: true
  BitwiseXor: true
  Equal: true
  Greater: true
  GreaterOrEqual: true
  IsInf: true
  IsNaN: true
  Less: true
  LessOrEqual: true
  Not: true
  Or: true
  Where: true
  Xor: true
  BatchNormalization: true
  GroupNormalization: true
  Hardmax: true
  InstanceNormalization: true
  LRN: true
  LayerNormalization: true
  LogSoftmax: true
  LpNormalization: true
  MeanVarianceNormalization: true
  NegativeLogLikelihoodLoss: true
  RMSNormalization: true
  Softmax: true
  SoftmaxCrossEntropyLoss: true
  Pad:
    - crops
    - mode == 'reflect' and pad_reaches_axis
    - dtype == 'int4'
    - dtype == 'uint2'
    - dtype == 'int2'
    - dtype == 'uint4'
    - dtype == 'int64' and rank == 1 and has_value and axes_dtype == None
    - opset == 18 and uneven_pads and negative_axes
    - dtype == 'uint64' and margin > 16
    - dtype == 'int64' and rank == 4 and begin_beyond_axis and not constant_pads
    - dtype == 'uint64' and mode == 'constant' and has_value
    - run == 3
  AveragePool: open_sizes
  LpPool: true
  MaxPool:
    - indices
    - open_sizes
  BitCast: true
  Cast: true
  CastLike: true
  DequantizeLinear: true
  DequantizePacked: true
  DynamicQuantizeLinear: true
  MatMulInteger: true
  Pack: true
  QLinearMatMul: true
  QuantizeLinear: true
  Unpack: true
  GRU: true
  LSTM: true
  RNN: true
  ArgMax: true
  ArgMin: true
  CumProd: true
  CumSum: true
  LogCumSumExp: true
  ReduceL1: true
  ReduceL2: true
  ReduceLogSum: true
  ReduceLogSumExp: true
  ReduceMax: true
  ReduceMean: true
  ReduceMin: true
  ReduceProd: true
  ReduceSum: true
  ReduceSumSquare: true
  TopK: true
  Resize:
    - antialias and shrinks
    - coordinate_transformation_mode == 'half_pixel_symmetric'
    - rank in [1, 3] and coordinate_transformation_mode in ['align_corners', 'tf_crop_and_resize']
    - coordinate_transformation_mode == 'tf_half_pixel_for_nn' and not channels_last and unscaled_inner_axis
    - coordinate_transformation_mode == 'tf_half_pixel_for_nn' and scaled_to_same_size
    - coordinate_transformation_mode == 'tf_half_pixel_for_nn' and same_shape
    - run == 3
  Upsample: run == 3
  Concat: true
  Constant: true
  ConstantOfShape: true
  Expand: true
  EyeLike: true
  Flatten: true
  Identity: true
  NonZero: true
  Range: true
  Reshape: true
  ReverseSequence: true
  Shape: true
  Size: true
  Split: true
  Squeeze: true
  Tile: true
  Transpose: true
  Trilu: true
  Unsqueeze: true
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
  GlobalAveragePool: true
  GlobalLpPool: true
  GlobalMaxPool: true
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
