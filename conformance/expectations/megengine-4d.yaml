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
    when: coordinate_transformation_mode == 'align_corners' and same_shape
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
    when: dtype == 'float32' and not finite and has_zero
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
    when: not has_negative and negative_last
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
    when: large_values
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Range
    when: empty_output
    verdict: refused
    reason: "RuntimeError: assertion `m_layout.total_nr_elems() <= m_layout.dtype.max_elements()' failed extra message: var too large: {id:0, shape:{18446744073709551615}, Float32, owner:Linspace{Linspace}, name:Linspace, slot:0, CompNode(\"cpu0:0\" from \"cpu0:0\"), d, 8, 8}"
  - op: Squeeze
    when: rank == 2 and named_axes == 0
    verdict: refused
    reason: 'RuntimeError: desc for AxisAddRemove could not be empty'
