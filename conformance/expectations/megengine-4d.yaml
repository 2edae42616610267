format: 1
engine: megengine[filter=4d]
expectations:
  - op: Conv
    when: grouped
    verdict: refused
    reason: "RuntimeError: assertion `filter.ndim == img_ndim + 3 || filter.ndim == img_ndim + 5' failed extra message: bad filter ndim for group convolution: spatial_ndim=2 filter_ndim=4"
  - op: Conv
    when: grouped
    verdict: refused
    reason: "RuntimeError: assertion `filter.ndim == img_ndim + 3' failed extra message: bad filter ndim for group convolution: spatial_ndim=3 filter_ndim=5"
  - op: ConvInteger
    when: grouped
    verdict: refused
    reason: "RuntimeError: assertion `filter.ndim == img_ndim + 3 || filter.ndim == img_ndim + 5' failed extra message: bad filter ndim for group convolution: spatial_ndim=2 filter_ndim=4"
  - op: ConvInteger
    when: empty
    verdict: refused
    reason: "RuntimeError: assertion `(src).is_contiguous()' failed"
  - op: ConvTranspose
    when: rank == 2 and output_padded and not first_axis_output_padded
    verdict:
      - wrong_shape
      - wrong_dtype
    reason: It looks only at the first axis of output_padding, and counts the channels of a grouped filter wrongly.
  - op: ConvTranspose
    when: rank == 2 and pad_shortfall in [1, 2] and not output_padded
    verdict: wrong_shape
    reason: It looks only at the first axis of output_padding, and counts the channels of a grouped filter wrongly.
  - op: ConvTranspose
    when: dtype == 'float16' and output_padded
    verdict: wrong_dtype
    reason: With output_padding, float16 comes back as float32.
  - op: ConvTranspose
    when: dtype == 'float16' and negative_total_pad
    verdict: wrong_dtype
    reason: With output_padding, float16 comes back as float32.
  - op: ConvTranspose
    when: grouped
    verdict: refused
    reason: "RuntimeError: assertion `filter.ndim == img_ndim + 3 || filter.ndim == img_ndim + 5' failed extra message: bad filter ndim for group convolution: spatial_ndim=2 filter_ndim=4"
  - op: ConvTranspose
    when: grouped
    verdict: refused
    reason: "RuntimeError: assertion `filter.ndim == img_ndim + 3' failed extra message: bad filter ndim for group convolution: spatial_ndim=3 filter_ndim=5"
  - op: ConvTranspose
    when: padded and pad_shortfall == 0 and output_padded and single_cell_axis
    verdict: refused
    reason: "RuntimeError: assertion `i > pad * 2' failed"
  - op: QLinearConv
    when: grouped
    verdict: refused
    reason: "RuntimeError: assertion `filter.ndim == img_ndim + 3 || filter.ndim == img_ndim + 5' failed extra message: bad filter ndim for group convolution: spatial_ndim=2 filter_ndim=4"
  - op: QLinearConv
    when: empty
    verdict: refused
    reason: "RuntimeError: assertion `(src).is_contiguous()' failed"
  - op: QLinearConv
    when: uneven_dilations
    verdict: refused
    reason: "RuntimeError: assertion `inp + 2 * pad >= flt' failed extra message: input=2 padding=0 filter=3"
  - op: Pad
    when: dtype in ['bool', 'uint16']
    verdict: wrong_value
    reason: It leaves output unwritten.
    flaky: true
  - op: Pad
    when: nothing_left
    verdict: wrong_value
    reason: It leaves output unwritten.
    flaky: true
  - op: MaxPool
    when: not integer and lowest_wins
    verdict: wrong_value
    reason: The maximum of minus infinity is the lowest finite float.
  - op: MaxPool
    when: dtype == 'float16' and rank == 2 and not pointwise and not uneven_kernel and not uneven_strides
    verdict: wrong_value
    reason: Some float16 windows give stray memory.
    flaky: true
  - op: Resize
    when: rank == 5
    verdict: wrong_value
    reason: A race. trilinear does not wait for its input, and is right after megengine._full_sync().
    flaky: true
  - op: Resize
    when: coordinate_transformation_mode == 'align_corners' and output_width == 1
    verdict: refused
    reason: 'ZeroDivisionError: float division by zero'
  - op: Resize
    when: float32_misses
    verdict: imprecise
    reason: Rounding in float32 tips a coordinate to the neighbouring cell.
    cpu_dependent: true
  - op: Upsample
    when: empty
    verdict: refused
    reason: 'RuntimeError: assign empty tensor'
  - op: Sigmoid
    when: dtype == 'float32' and not finite
    verdict: wrong_value
    reason: Wrong values.
  - op: Cos
    when: dtype == 'float32' and not finite
    verdict: refused
    reason: 'RuntimeError: MKL func vsCos reported error: code=1(VML_STATUS_ERRDOM);possibly due to input data corruption.'
  - op: Exp
    when: not finite and dtype == 'float32'
    verdict: wrong_value
    reason: Wrong values.
  - op: Exp
    when: dtype == 'float32' and rank >= 2 and large_values
    verdict: wrong_value
    reason: Wrong values.
  - op: Mod
    when: not integer
    verdict: wrong_value
    reason: It behaves as fmod=1.
  - op: Mul
    when: "'large_integers' in unusual and output_rank in [2, 4]"
    verdict: wrong_value
    reason: Wrong values.
  - op: Round
    verdict: wrong_value
    reason: Ties go away from zero.
  - op: Sin
    when: dtype == 'float32' and not finite
    verdict: refused
    reason: 'RuntimeError: MKL func vsSin reported error: code=1(VML_STATUS_ERRDOM);possibly due to input data corruption.'
  - op: GatherElements
    when: true
    verdict: &id001
      - wrong_value
      - refused
    reason: It races with the copy of its indices, and so reads stray ones.
    flaky: true
  - op: Scatter
    when: true
    verdict: *id001
    reason: It races with the copy of its indices, and so reads stray ones.
    flaky: true
  - op: ScatterElements
    when: true
    verdict: *id001
    reason: It races with the copy of its indices, and so reads stray ones.
    flaky: true
  - op: BitShift
    when: rank != 4 and large_values and not single_last and beyond_width
    verdict: wrong_value
    reason: 'Wrong values: uint8 (1, 4) = [[0, 4, 0, 16]] for uint8 (1, 4) = [[0, 4, 0, 0]].'
  - op: BitShift
    when: dtype == 'int32' and large_values and beyond_width
    verdict: wrong_value
    reason: It returns its input unchanged.
  - op: Equal
    when: output_rank == 0
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1,) = [True] for bool () = True.'
  - op: Greater
    when: output_rank == 0
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1,) = [False] for bool () = False.'
  - op: GreaterOrEqual
    when: output_rank == 0
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1,) = [True] for bool () = True.'
  - op: IsInf
    when: rank == 0
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1,) = [False] for bool () = False.'
  - op: IsNaN
    when: rank == 0
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1,) = [True] for bool () = True.'
  - op: Less
    when: output_rank == 0
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1,) = [False] for bool () = False.'
  - op: LessOrEqual
    when: output_rank == 0
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1,) = [True] for bool () = True.'
  - op: LpNormalization
    when: dtype == 'float16' and zero_norm
    verdict: wrong_value
    reason: 'Wrong values: float16 (1,) = [nan] for float16 (1,) = [0].'
  - op: Cast
    when: to == 'float16' and huge_values
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: CastLike
    when: to_dtype == 'float16' and huge_values
    verdict: imprecise
    reason: 'Imprecise: float16 (2,) = [-15288, 27232] for float16 (2,) = [-15280, 27232].'
    cpu_dependent: true
  - op: QuantizeLinear
    when: ties
    verdict: wrong_value
    reason: Ties go away from zero.
  - op: ArgMax
    when: dtype in ['int32', 'uint16']
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: ArgMin
    when: dtype == 'uint16'
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: ReduceLogSumExp
    when: rank >= 3 and not keepdims and not all_axes
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (2, 2) = [[1, 2], [1, 2]] for float32 (2, 1) = [[1], [2]].'
  - op: ReduceMax
    when: not finite and reduced_axes >= 1 and not many_terms
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [-3.402823e+38] for float32 (1,) = [-inf].'
  - op: TopK
    when: empty
    verdict: refused
    reason: 'RuntimeError: assign empty tensor'
  - op: EyeLike
    when: dtype == 'uint16' and dtype_attribute == None
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: Identity
    when: rank == 0
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1,) = [1] for float32 () = 1.'
  - op: Range
    when: "'large_integers' in unusual"
    verdict:
      - wrong_shape
      - wrong_value
    reason: Wrong shape.
  - op: Range
    when: empty_output
    verdict: refused
    reason: "RuntimeError: assertion `m_layout.total_nr_elems() <= m_layout.dtype.max_elements()' failed extra message: var too large: {id:0, shape:{18446744073709551615}, Float32, owner:Linspace{Linspace}, name:Linspace, slot:0, CompNode(\"cpu0:0\" from \"cpu0:0\"), d, 8, 8}"
  - op: Squeeze
    when: rank == 2 and named_axes == 0
    verdict: refused
    reason: 'RuntimeError: desc for AxisAddRemove could not be empty'
  - op: HardSwish
    when: dtype == 'float32' and large_values
    verdict: wrong_value
    reason: 'Wrong values: float32 (3, 1) = [[inf], [inf], [-0.0]] for float32 (3, 1) = [[1.701412e+38], [8.507059e+37], [-0.0]].'
  - op: Conv
    when: dtype == 'float16' and not pointwise and wide and pattern == 'equal'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float16 (1, 1, 1, 1) = [[[[512]]]] for float16 (1, 1, 1, 1) = [[[[586.7891]]]].'
  - op: Conv
    when: dtype == 'float16' and rank == 2 and not dilated and not unit_kernel_axis and not uneven_strides
    verdict: imprecise
    reason: 'Imprecise: 1 of 408 values differ; at (0, 13, 6, 0) expected 51.2571821, got 50.40625 for float16 (1, 17, 12, 2).'
    cpu_dependent: true
  - op: Min
    when: not finite and count >= 16
    verdict: wrong_value
    reason: Wrong values.
  - op: Mod
    when: "'large_integers' in unusual and negative_last"
    verdict: crash
    reason: it died of SIGFPE
  - op: Mod
    when: "'large_integers' in unusual and lowest_last"
    verdict: wrong_value
    reason: Wrong values.
  - op: Round
    when: large_values
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Compress
    when: dtype == 'uint16' and not empty
    verdict: refused
    reason: 'RuntimeError: bad data dtype'
  - op: MatMul
    when: dtype == 'float16' and terms > 2048
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float16 (1, 1) = [[512]] for float16 (1, 1) = [[585.3185]].'
  - op: MatMul
    when: dtype == 'float16' and constant_right
    verdict: imprecise
    reason: 'Imprecise: 1 of 11760 values differ; at (0, 46, 1) expected 60.0589395, got 60.71875 for float16 (21, 80, 7).'
    cpu_dependent: true
  - op: MatMul
    when: terms > 1184
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: BitShift
    when: dtype == 'int32' and beyond_width
    verdict: wrong_value
    reason: It returns its input unchanged.
  - op: GroupNormalization
    when: not shared_groups and pattern == 'constant'
    verdict: wrong_value
    reason: Wrong values.
  - op: GroupNormalization
    when: pattern in ['equal', 'square_limit']
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 2) = [[[-1.950901, -1.950901]]] for float32 (1, 1, 2) = [[[-1.270274, -2.631528]]].'
    cpu_dependent: true
  - op: InstanceNormalization
    when: pattern == 'constant'
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 2, 1) = [[[0], [0]]] for float32 (1, 2, 1) = [[[-1.049443], [1.576542]]].'
  - op: InstanceNormalization
    when: pattern in ['equal', 'square_limit']
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 2) = [[[1.341658, 1.341658]]] for float32 (1, 1, 2) = [[[-0.6288362, 3.312152]]].'
    cpu_dependent: true
  - op: LayerNormalization
    when: length >= 131072
    verdict: imprecise
    reason: 'Imprecise: 131072 of 131072 values differ; at (0, 119462) expected 1.59929085, got 1.28892303 for float32 (1, 131072).'
    cpu_dependent: true
  - op: LayerNormalization
    when: pattern == 'square_limit'
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 2) = [[0, 0]] for float32 (1, 2) = [[-0.9459414, -1.733405]].'
    cpu_dependent: true
  - op: LogSoftmax
    when: not unit_axis and pattern == 'constant'
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 2) = [[0, 0]] for float32 (1, 2) = [[-0.6931472, -0.6931472]].'
  - op: LogSoftmax
    when: dtype == 'float16' and pattern == 'large_mean'
    verdict: wrong_value
    reason: 'Wrong values: float16 (1, 2) = [[0, 0]] for float16 (1, 2) = [[-0.6931472, -0.6931472]].'
  - op: LogSoftmax
    when: pattern == 'large_mean'
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 2) = [[-0.4375, -1.0625]] for float32 (1, 2) = [[-0.4287007, -1.053701]].'
    cpu_dependent: true
  - op: LogSoftmax
    when: dtype == 'float16' and length > 1024
    verdict: imprecise
    reason: 'Imprecise: 2 of 3840 values differ; at (2, 444) expected -9.86206111, got -9.7890625 for float16 (3, 1280).'
    cpu_dependent: true
  - op: LpNormalization
    when: not finite
    verdict: wrong_value
    reason: Wrong values.
  - op: LpNormalization
    when: pattern
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1) = [[0]] for float32 (1, 1) = [[1]].'
    cpu_dependent: true
  - op: Softmax
    when: dtype == 'float32' and pattern in ['constant', 'exp_limit', 'exp_underflow', 'large_mean', 'largest', 'thousands']
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1) = [[nan]] for float32 (1, 1) = [[1]].'
  - op: Softmax
    when: "'not_finite' in unusual and dtype == 'float32' and not unit_axis and pattern == 'nan'"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 4) = [[0, 0, 0, 0]] for float32 (1, 4) = [[nan, nan, nan, nan]].'
  - op: Softmax
    when: dtype == 'float16' and length > 2048
    verdict: wrong_value
    reason: 'Wrong values: 1 of 8196 values differ; at (1, 0, 0, 256) expected 0.912074209, got 0.987304688 for float16 (2, 1, 2, 2049).'
  - op: AveragePool
    when: dtype == 'float16' and channels % 3 == 0
    verdict: wrong_value
    reason: Wrong values.
  - op: AveragePool
    when: height > 512
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1, 1) = [[[[0.7018411]]]] for float32 (1, 1, 1, 1) = [[[[0.7]]]].'
    cpu_dependent: true
  - op: MaxPool
    when: "'not_finite' in unusual"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1) = [[[-3.402823e+38]]] for float32 (1, 1, 1) = [[[-inf]]].'
  - op: Cast
    when: to == 'float16'
    verdict: imprecise
    reason: 'Imprecise: 1 of 1023 values differ; at (675,) expected 0.666992188, got 0.667480469 for float16 (1023,).'
    cpu_dependent: true
  - op: CastLike
    when: has_negative and to_dtype == 'float16' and length > 32768
    verdict: imprecise
    reason: 'Imprecise: 1 of 32769 values differ; at (17666,) expected -1.68359375, got -1.68457031 for float16 (32769,).'
    cpu_dependent: true
  - op: ArgMin
    when: "'large_integers' in unusual and ties"
    verdict: wrong_value
    reason: 'Wrong values: int64 (1, 1) = [[6]] for int64 (1, 1) = [[9]].'
  - op: CumSum
    when: dtype == 'float16' and not has_negative
    verdict: wrong_value
    reason: 'Wrong values: 1 of 1452 values differ; at (1451, 0) expected 1016.68359, got 889.5 for float16 (1452, 1).'
  - op: CumSum
    when: length > 256
    verdict: imprecise
    reason: 'Imprecise: 299 of 2050 values differ; at (1017, 0) expected -14.3659668, got -15.1640625 for float16 (1025, 2).'
    cpu_dependent: true
  - op: ReduceL1
    when: length > 1024
    verdict: imprecise
    reason: 'Imprecise: float16 (1,) = [1209] for float16 (1,) = [1193.079].'
    cpu_dependent: true
  - op: ReduceL2
    when: dtype == 'float16' and length > 2048
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float16 (1,) = [32] for float16 (1,) = [34.13766].'
  - op: ReduceL2
    when: pattern in ['equal', 'square_limit', 'square_underflow']
    verdict: imprecise
    reason: 'Imprecise: float32 (1,) = [0] for float32 (1,) = [1.871696e-23].'
    cpu_dependent: true
  - op: ReduceLogSumExp
    when: not finite and pattern in ['equal', 'inf']
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [nan] for float32 (1,) = [inf].'
  - op: ReduceLogSumExp
    when: dtype == 'float16' and not has_negative
    verdict: imprecise
    reason: 'Imprecise: float16 (1, 1) = [[8.429688]] for float16 (1, 1) = [[8.376669]].'
    cpu_dependent: true
  - op: ReduceMax
    when: not finite and pattern == 'minus_inf_rows'
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1) = [[-3.402823e+38]] for float32 (1, 1) = [[-inf]].'
  - op: ReduceMean
    when: pattern in ['equal', 'largest']
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1) = [[-inf]] for float32 (1, 1) = [[-2.126765e+38]].'
    cpu_dependent: true
  - op: ReduceMin
    when: not finite and pattern == 'equal'
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [3.402823e+38] for float32 (1,) = [inf].'
  - op: ReduceSum
    when: length > 4096
    verdict: imprecise
    reason: 'Imprecise: float16 (1,) = [-53.4375] for float16 (1,) = [-51.78687].'
    cpu_dependent: true
  - op: TopK
    when: not finite and not unit_axis and pattern == 'nan'
    verdict: wrong_value
    reason: 'Wrong values: 40 of 300 values differ; at (0, 0) expected nan, got -0.494695365 for float32 (300, 1).'
  - op: GlobalAveragePool
    when: has_zero
    verdict: wrong_value
    reason: 'Wrong values: float16 (1, 1, 1) = [[[0.5463867]]] for float16 (1, 1, 1) = [[[0.4817143]]].'
  - op: GlobalAveragePool
    when: pattern in ['equal', 'largest']
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1) = [[[-inf]]] for float32 (1, 1, 1) = [[[-2.126765e+38]]].'
    cpu_dependent: true
  - op: GlobalAveragePool
    when: dtype == 'float16' and cells > 2048
    verdict: imprecise
    reason: 'Imprecise: float16 (1, 1, 1) = [[[-0.006679535]]] for float16 (1, 1, 1) = [[[-0.006243909]]].'
    cpu_dependent: true
  - op: GlobalMaxPool
    when: not finite
    verdict: wrong_value
    reason: Wrong values.
unsupported_versions: ">=1.13.0"
unsupported:
  Celu: true
  Dropout:
    - dtype != 'float32' and dtype != 'float16'
    - has_mask
  Elu: true
  GeGLU: true
  Gelu:
    - dtype in ['bfloat16', 'float64']
    - approximate == 'tanh'
  HardSigmoid:
    - alpha != 0.1666666716337204
    - dtype in ['bfloat16', 'float64']
    - beta == 0.25
  HardSwish: dtype in ['bfloat16', 'float64']
  LeakyRelu: dtype in ['bfloat16', 'float64']
  Mish: true
  PRelu: dtype in ['bfloat16', 'float64', 'int64', 'uint32', 'uint64']
  Relu: dtype in ['bfloat16', 'float64', 'int64']
  Selu: true
  Shrink: true
  Sigmoid: dtype in ['bfloat16', 'float64']
  Softplus: dtype in ['bfloat16', 'float64']
  Softsign: true
  SwiGLU: true
  Swish:
    - alpha != 1.0
    - dtype in ['bfloat16', 'float64']
  ThresholdedRelu: true
  Attention: true
  CausalConvWithState: true
  LinearAttention: true
  RotaryEmbedding: true
  Conv: dtype in ['bfloat16', 'float64']
  ConvInteger:
    - rank == 3
    - w_offset_per_map
  ConvTranspose:
    - output_padding_reaches_stride
    - dtype in ['bfloat16', 'float64']
  QLinearConv:
    - w_offset_per_map
    - rank == 3
  Abs: dtype in ['bfloat16', 'float64', 'int64', 'uint16', 'uint32', 'uint64']
  Acos: dtype in ['bfloat16', 'float64']
  Acosh: dtype in ['bfloat16', 'float64']
  Add:
    - dtype in ['bfloat16', 'float64', 'int64', 'uint16', 'uint32', 'uint64']
    - output_rank == 8
  Asin: dtype in ['bfloat16', 'float64']
  Asinh: dtype in ['bfloat16', 'float64']
  Atan: dtype in ['bfloat16', 'float64']
  Atanh: dtype in ['bfloat16', 'float64']
  Ceil: dtype in ['bfloat16', 'float64']
  Clip:
    - dtype != 'uint8' and integer and not has_negative
    - dtype != 'float32' and dtype != 'float16' and not integer
    - crossed
    - not has_min and not has_max
    - dtype == 'int64'
  Cos: dtype in ['bfloat16', 'float64']
  Cosh: dtype in ['bfloat16', 'float64']
  Div:
    - dtype != 'float32' and dtype != 'float16'
    - output_rank == 8
  Erf: true
  Exp: dtype in ['bfloat16', 'float64']
  Expm1: dtype in ['bfloat16', 'float64']
  Floor: dtype in ['bfloat16', 'float64']
  Log: dtype in ['bfloat16', 'float64']
  Log1p: dtype in ['bfloat16', 'float64']
  Max:
    - dtype in ['bfloat16', 'float64', 'int64', 'uint16', 'uint32', 'uint64'] and dtype != 'uint16'
    - dtype == 'uint16' and not has_zero
    - output_rank == 8
    - dtype == 'uint16' and broadcasts
  Mean: true
  Min:
    - dtype in ['bfloat16', 'float64', 'int64', 'uint16', 'uint32', 'uint64'] and dtype != 'uint16'
    - dtype == 'uint16' and count >= 2
    - output_rank == 8
  Mod:
    - fmod
    - dtype != 'uint8' and unsigned
    - dtype == 'int64'
    - dtype == 'bfloat16'
    - dtype == 'float64'
  Mul:
    - dtype in ['bfloat16', 'float64', 'int64', 'uint16', 'uint32', 'uint64']
    - output_rank == 8
  Neg: dtype in ['bfloat16', 'float64', 'int64']
  Pow:
    - dtype != 'float32' and exponent_dtype != 'float16'
    - dtype != 'float16' and exponent_dtype != 'float32'
    - output_rank == 8
  Reciprocal: dtype in ['bfloat16', 'float64']
  Round: dtype in ['bfloat16', 'float64']
  Sign: dtype in ['bfloat16', 'float64', 'int64', 'uint16', 'uint32', 'uint64']
  Sin: dtype in ['bfloat16', 'float64']
  Sinh: dtype in ['bfloat16', 'float64']
  Sqrt: dtype in ['bfloat16', 'float64']
  Sub:
    - dtype in ['bfloat16', 'float64', 'int64', 'uint16', 'uint32', 'uint64']
    - output_rank == 8
  Sum:
    - dtype in ['bfloat16', 'float64']
    - output_rank == 8
  Tan: dtype in ['bfloat16', 'float64']
  Tanh: dtype in ['bfloat16', 'float64']
  Compress:
    - dtype == 'int64'
    - short_condition
    - dtype == 'bfloat16'
    - dtype == 'float64'
    - dtype == 'uint32'
    - dtype == 'uint64'
    - dtype == 'uint16' and not long_axis
  Gather: dtype in ['bfloat16', 'float64', 'int64', 'uint16', 'uint32', 'uint64']
  GatherElements:
    - negative_indices
    - partial
    - dtype == 'int64'
    - dtype == 'bfloat16'
    - dtype == 'float64'
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
  GatherND:
    - batch_dims >= 1
    - dtype == 'int64'
    - dtype == 'bfloat16'
    - dtype == 'float64'
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
  OneHot:
    - not last_axis
    - index_dtype != 'int64' and index_dtype != 'int32'
    - negative_indices
    - dtype in ['bfloat16', 'float64', 'int64']
    - dtype in ['uint32', 'uint64']
    - not unit_values
    - outside
  Scatter: dtype in ['float64', 'int64', 'uint16', 'uint32', 'uint64']
  ScatterElements:
    - repeated_indices
    - negative_indices
    - dtype == 'int64'
    - dtype == 'bfloat16'
    - dtype == 'float64'
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
    - reduction != 'none'
  ScatterND:
    - reduction != 'none'
    - dtype == 'int64'
    - dtype == 'bfloat16'
    - dtype == 'float64'
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
  Slice: dtype in ['bfloat16', 'float64', 'int64', 'uint32', 'uint64']
  TensorScatter: true
  Unique: true
  DepthToSpace: dtype in ['bfloat16', 'float64', 'int64', 'uint32', 'uint64']
  SpaceToDepth: true
  Det: true
  Einsum: true
  Gemm: dtype in ['bfloat16', 'float64', 'int32', 'int64', 'uint32', 'uint64']
  GroupedMatMul: true
  MatMul:
    - dtype != 'float32' and dtype != 'float16'
    - rank != 2 and right_rank != 2 and stacks_broadcast and batch > 1 and batch % 6 != 0
    - rank != 2 and rank != 4 and right_rank != 2 and right_rank != 4 and stacks_broadcast
    - rank in [1, 4] and right_rank in [1, 4] and stacks_broadcast
  And: output_rank == 8
  BitShift:
    - dtype in ['int16', 'int32', 'int64', 'uint16', 'uint32', 'uint64'] and dtype != 'int32' and dtype != 'int16'
    - negative_last
    - output_rank == 8
  BitwiseAnd: true
  BitwiseNot: true
  BitwiseOr: true
  BitwiseXor: true
  Equal:
    - dtype in ['bfloat16', 'float64', 'int64', 'uint16', 'uint32', 'uint64']
    - output_rank == 8
  Greater:
    - dtype in ['bfloat16', 'float64', 'int64', 'uint16', 'uint32', 'uint64']
    - output_rank == 8
  GreaterOrEqual:
    - dtype in ['bfloat16', 'float64', 'int64', 'uint16', 'uint32', 'uint64']
    - output_rank == 8
  IsInf:
    - dtype != 'float32' and dtype != 'float16'
    - not detect_negative
    - not detect_positive
  IsNaN: dtype in ['bfloat16', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz']
  Less:
    - dtype in ['bfloat16', 'float64', 'int64', 'uint16', 'uint32', 'uint64']
    - output_rank == 8
  LessOrEqual:
    - dtype in ['bfloat16', 'float64', 'int64', 'uint16', 'uint32', 'uint64']
    - output_rank == 8
  Not: false
  Or: output_rank == 8
  Where:
    - dtype in ['bfloat16', 'bool', 'float64', 'int64', 'uint16', 'uint32', 'uint64']
    - output_rank == 8
  Xor: output_rank == 8
  BatchNormalization:
    - training_mode
    - dtype in ['bfloat16', 'float64']
    - mixed_types
  GroupNormalization: dtype in ['bfloat16', 'float64']
  Hardmax: true
  InstanceNormalization: dtype in ['bfloat16', 'float64']
  LRN:
    - dtype != 'float32'
    - even_size
  LayerNormalization:
    - first_axis
    - has_statistics
    - dtype in ['bfloat16', 'float64']
    - scale_broadcasts
    - scale_per_row
    - dtype == 'float16' and rank == 3 and not constant_scale
    - case in ['LayerNormalization-v17-float32-3x2x4-axis2-c6acfc2f86', 'LayerNormalization-v17-float32-3x2x4-axis2-500ba7b0ca', 'LayerNormalization-v17-float32-3x2x4-axis2-2745b6446c', 'LayerNormalization-v17-float16-3x2x4-axis2-81c74499af']
  LogSoftmax: dtype in ['bfloat16', 'float64']
  LpNormalization: dtype in ['bfloat16', 'float64']
  MeanVarianceNormalization: true
  NegativeLogLikelihoodLoss: true
  RMSNormalization: true
  Softmax: dtype in ['bfloat16', 'float64']
  SoftmaxCrossEntropyLoss:
    - ignores
    - dtype in ['bfloat16', 'float64']
    - weighted
    - has_log_prob
    - ignore_index
  Pad:
    - crops
    - mode == 'wrap'
    - dtype == 'float64'
    - dtype == 'int64'
    - opset == 24 and dtype != 'float32' and dtype != 'uint8'
    - dtype == 'uint2'
    - dtype == 'uint32'
    - dtype == 'bfloat16'
    - dtype == 'int4'
    - dtype == 'uint64'
    - dtype == 'float8_e4m3fn'
    - dtype == 'int2'
    - dtype == 'float4_e2m1fn'
    - dtype == 'float8_e5m2fnuz'
    - dtype == 'float8_e8m0fnu'
    - dtype == 'uint4'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'bool' and not pad_reaches_axis
    - rank == 8
    - dtype == 'int32' and pad_beyond_axis and has_value
  AveragePool:
    - dilated
    - not count_include_pad and asymmetric_pads
    - rank == 3
    - dtype in ['bfloat16', 'float64']
    - not count_include_pad and last_window_overhangs
  LpPool: true
  MaxPool:
    - indices
    - dilated
    - rank == 3
    - dtype in ['bfloat16', 'float64', 'uint8'] and several_planes
  BitCast: true
  Cast:
    - to != 'float16' and to != 'bool' and to != 'float32' and not to_integer
    - dtype != 'float32' and dtype != 'bool' and dtype != 'float16' and not integer
    - dtype == 'int64'
    - to == 'int64'
    - opset >= 24 and dtype != 'bool' and to != 'int32' and to != 'float16' and not huge_values
    - dtype != 'uint8' and dtype != 'uint16' and integer and not has_negative
    - dtype == 'int2'
    - dtype == 'int4'
    - to == 'uint32'
    - to == 'uint64'
  CastLike:
    - to_dtype != 'float16' and to_dtype != 'bool' and to_dtype != 'float32' and not to_integer
    - dtype != 'float32' and dtype != 'bool' and dtype != 'float16' and not integer
    - dtype == 'int64'
    - to_dtype == 'int64'
    - opset >= 24 and finite and has_negative and not large_values and to_dtype != 'float16'
    - dtype != 'uint8' and dtype != 'uint16' and integer and not has_negative
    - dtype == 'int2'
    - dtype == 'int4'
    - to_dtype == 'uint32'
    - to_dtype == 'uint64'
  DequantizeLinear:
    - dtype != 'uint8' and dtype != 'int8'
    - granularity != 'tensor'
    - scale_dtype != 'float32'
    - output_dtype == 'float16'
  DequantizePacked: true
  DynamicQuantizeLinear: true
  MatMulInteger: true
  Pack: true
  QLinearMatMul: true
  QuantizeLinear:
    - code_dtype != 'uint8' and code_dtype != 'int8'
    - dtype != 'float32'
    - granularity != 'tensor'
  Unpack: true
  GRU: true
  LSTM: true
  RNN: true
  ArgMax:
    - select_last_index
    - dtype == 'float64'
    - dtype == 'int64'
    - dtype == 'bfloat16'
    - dtype == 'uint32'
    - dtype == 'uint64'
  ArgMin:
    - select_last_index
    - dtype == 'float64'
    - dtype == 'int64'
    - dtype == 'bfloat16'
    - dtype == 'uint32'
    - dtype == 'uint64'
  CumProd: true
  CumSum:
    - dtype != 'float32' and dtype != 'int32' and dtype != 'float16'
    - exclusive
    - reverse
  LogCumSumExp: true
  ReduceL1:
    - reduced_axes != 1
    - dtype != 'float32' and dtype != 'float16'
  ReduceL2:
    - reduced_axes != 1
    - dtype != 'float32' and dtype != 'float16'
  ReduceLogSum: true
  ReduceLogSumExp:
    - dtype in ['bfloat16', 'float64']
    - reduced_axes == 0
    - no_terms
  ReduceMax:
    - dtype != 'float32' and dtype != 'float16' and dtype != 'int32' and dtype != 'int8' and has_negative
    - no_terms
    - dtype == 'int64'
    - dtype == 'uint32'
    - dtype == 'uint64'
  ReduceMean: dtype in ['bfloat16', 'float64', 'int32', 'int64', 'uint32', 'uint64']
  ReduceMin:
    - dtype in ['bfloat16', 'float64', 'int64']
    - no_terms
    - dtype in ['uint32', 'uint64']
  ReduceProd: dtype in ['bfloat16', 'float64', 'int64', 'uint32', 'uint64']
  ReduceSum: dtype in ['bfloat16', 'float64', 'int64', 'uint32', 'uint64']
  ReduceSumSquare: true
  TopK:
    - ties
    - dtype == 'float64'
    - dtype == 'int64'
    - dtype == 'bfloat16'
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
    - axis == 2 and long_axis and length <= 64
    - sorted and integer and not large_values
  Resize:
    - coordinate_transformation_mode in ['half_pixel_symmetric', 'tf_crop_and_resize', 'tf_half_pixel_for_nn']
    - coordinate_transformation_mode != 'asymmetric' and mode == 'nearest'
    - coordinate_transformation_mode in ['align_corners', 'asymmetric'] and mode != 'linear' and nearest_mode != 'floor'
    - antialias and shrinks
    - cubic_coeff_a != -0.75
    - coordinate_transformation_mode == 'asymmetric' and mode == 'linear'
    - rank == 5 and mode != 'linear'
    - dtype != 'float32' and dtype != 'float16' and dtype != 'uint8' and dtype != 'int8'
    - exclude_outside and mode == 'cubic'
    - rank == 5 and integer
    - exclude_outside and to_one
  Upsample:
    - dtype != 'float32' and dtype != 'float16' and dtype != 'uint8' and dtype != 'int8' and not empty
    - mode == 'linear'
    - rank == 5
    - dtype == 'int64'
    - dtype == 'uint32'
    - dtype == 'uint64'
    - rank == 4 and whole_scales and outer_axes and not channels_last
  Concat: dtype in ['bfloat16', 'float64', 'int64', 'uint32', 'uint64']
  Constant: true
  ConstantOfShape:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'float64'
    - dtype == 'int64'
    - dtype == 'bfloat16'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
    - dtype == 'uint32'
    - dtype == 'uint64'
  Expand: dtype in ['bfloat16', 'float64', 'int64', 'uint32', 'uint64']
  EyeLike:
    - k != 0
    - dtype_attribute in ['float64', 'int64']
    - dtype == 'bfloat16'
    - dtype == 'float64'
    - dtype == 'int64'
    - dtype == 'uint32'
    - dtype == 'uint64'
  Flatten:
    - dtype == 'int64'
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - dtype == 'float64'
    - dtype == 'uint32'
    - dtype == 'uint64'
  Identity:
    - dtype == 'int64'
    - opset >= 21 and dtype != 'float32'
    - dtype != 'float32' and dtype != 'bool' and dtype != 'float16' and rank >= 3 and not integer
    - dtype == 'uint32'
    - dtype == 'uint64'
  NonZero: true
  Range: dtype in ['bfloat16', 'float64', 'int64']
  Reshape:
    - dtype == 'int64'
    - opset >= 21 and dtype != 'float32'
    - dtype != 'float32' and dtype != 'float16' and dtype != 'bool' and not integer and constant_shape
    - dtype == 'uint32'
    - dtype == 'uint64'
    - output_rank == 8
  ReverseSequence: true
  Shape: true
  Size: true
  Split: dtype in ['bfloat16', 'float64', 'int64', 'uint32', 'uint64']
  Squeeze:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'int64'
    - dtype == 'bfloat16'
    - dtype == 'float64'
    - dtype == 'uint32'
    - dtype == 'uint64'
    - rank == 8
  Tile: dtype in ['bfloat16', 'float64', 'int64', 'uint32', 'uint64']
  Transpose:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'int64'
    - dtype == 'bfloat16'
    - dtype == 'float64'
    - dtype == 'uint32'
    - dtype == 'uint64'
    - rank == 8
  Trilu: true
  Unsqueeze:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'int64'
    - dtype == 'bfloat16'
    - dtype == 'float64'
    - dtype == 'uint32'
    - dtype == 'uint64'
    - named_axes == 6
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
    - dtype in ['bfloat16', 'float64']
    - rank == 3
  GlobalLpPool: true
  GlobalMaxPool:
    - dtype in ['bfloat16', 'float64']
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
