format: 1
engine: onnx-reference
expectations:
  - op: Conv
    when: invalid == 'auto_pad_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks auto_pad_known.
  - op: Conv
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: Conv
    when: invalid == 'strides_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks strides_per_axis.
  - op: ConvInteger
    when: rank != 2 and w_offset_per_map
    verdict: refused
    reason: "ValueError: non-broadcastable output operand with shape (2,1,1) doesn't match the broadcast shape (2,2,1,1)"
  - op: ConvInteger
    when: rank == 3 and w_offset_per_map
    verdict: refused
    reason: 'ValueError: operands could not be broadcast together with shapes (2,3,1,1,1) (2,1,1,1) (2,3,1,1,1)'
  - op: ConvInteger
    when: rank == 1 and group == 1 and not several_maps_per_group and w_offset
    verdict: refused
    reason: "ValueError: non-broadcastable output operand with shape (1,1,1) doesn't match the broadcast shape (1,1,1,1)"
  - op: ConvInteger
    when: invalid == 'auto_pad_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks auto_pad_known.
  - op: ConvInteger
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: ConvInteger
    when: invalid == 'strides_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks strides_per_axis.
  - op: ConvTranspose
    when: grouped and bias
    verdict: wrong_value
    reason: Every group gets the bias of the first.
  - op: ConvTranspose
    when: auto_pad == 'NOTSET' and has_output_shape
    verdict: wrong_value
    reason: output_shape does not generate the pads.
  - op: ConvTranspose
    when: grouped and not one_to_one
    verdict: refused
    reason: 'Groups work only with one channel each.'
    link: https://github.com/onnx/onnx/pull/8446
  - op: ConvTranspose
    when: rank >= 2 and auto_pad == 'NOTSET' and not output_padding_reaches_stride and has_output_shape
    verdict: refused
    reason: "output_shape does not generate the pads."
  - op: ConvTranspose
    when: rank == 1 and auto_pad == 'NOTSET' and has_output_shape
    verdict: refused
    reason: "output_shape does not generate the pads."
  - op: ConvTranspose
    when: empty
    verdict: refused
    reason: "AttributeError: 'NoneType' object has no attribute 'astype'"
  - op: ConvTranspose
    when: invalid == 'auto_pad_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks auto_pad_known.
  - op: ConvTranspose
    when: invalid == 'bias_per_map'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks bias_per_map.
  - op: ConvTranspose
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: ConvTranspose
    when: invalid == 'pads_not_negative'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_not_negative.
  - op: QLinearConv
    when: rank != 2 and w_offset_per_map
    verdict:
      - wrong_shape
      - wrong_value
    reason: Parameters per output channel are broadcast as for two spatial axes.
  - op: QLinearConv
    when: rank != 2 and w_offset_per_map
    verdict: refused
    reason: 'ValueError: operands could not be broadcast together with shapes (2,3,1) (1,3,1,1)'
  - op: QLinearConv
    when: invalid == 'auto_pad_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks auto_pad_known.
  - op: QLinearConv
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: QLinearConv
    when: invalid == 'strides_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks strides_per_axis.
  - op: QLinearConv
    when: invalid == 'w_zero_point_scalar_or_per_map'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks w_zero_point_scalar_or_per_map.
  - op: DepthToSpace
    when: invalid == 'mode_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks mode_known.
  - op: Pad
    when: mode == 'reflect' and nothing_left
    verdict: refused
    reason: 'ValueError: Reflect padding cannot exceed the cropped axis length minus 1: axis 0 has length 0 and pads (0, np.int64(0))'
  - op: Pad
    when: invalid == 'constant_value_scalar'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks constant_value_scalar.
  - op: Pad
    when: invalid == 'mode_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks mode_known.
  - op: AveragePool
    when: last_window_overhangs
    verdict: wrong_value
    reason: The overhang of ceil_mode shifts the windows.
  - op: AveragePool
    when: negative_total_pad
    verdict: refused
    reason: "ValueError: index can't contain negative values"
  - op: AveragePool
    when: invalid == 'auto_pad_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks auto_pad_known.
  - op: AveragePool
    when: invalid == 'kernel_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_per_axis.
  - op: AveragePool
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: AveragePool
    when: invalid == 'strides_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks strides_per_axis.
  - op: LpPool
    when: last_window_overhangs
    verdict: wrong_value
    reason: The overhang of ceil_mode shifts the windows.
  - op: LpPool
    when: negative_total_pad
    verdict: refused
    reason: "ValueError: index can't contain negative values"
  - op: LpPool
    when: invalid == 'auto_pad_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks auto_pad_known.
  - op: LpPool
    when: invalid == 'kernel_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_per_axis.
  - op: LpPool
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: LpPool
    when: invalid == 'strides_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks strides_per_axis.
  - op: MaxPool
    when: auto_pad == 'SAME_LOWER' and strided
    verdict:
      - wrong_shape
      - wrong_value
    reason: Wrong shape.
  - op: MaxPool
    when: auto_pad == 'NOTSET' and not strided and not has_dilations and padded
    verdict: wrong_shape
    reason: Wrong shape.
  - op: MaxPool
    when: not strided and not has_dilations and indices
    verdict: wrong_value
    reason: Wrong values.
  - op: MaxPool
    when: opset == 12 and auto_pad == 'SAME_UPPER' and pad_shortfall in [1, 3, 4]
    verdict: wrong_value
    reason: Wrong values.
  - op: MaxPool
    when: auto_pad == 'SAME_LOWER' and dilated and asymmetric_pads
    verdict: wrong_value
    reason: Wrong values.
  - op: MaxPool
    when: rank != 2 and not ceil_mode and not strided and not dilated and padded
    verdict: refused
    reason: 'IndexError: index 1 is out of bounds for axis 2 with size 1'
  - op: MaxPool
    when: dtype == 'int8' and rank == 2 and not strided and not has_dilations
    verdict: refused
    reason: 'ValueError: cannot convert float NaN to integer'
  - op: MaxPool
    when: rank == 1 and same_padding and not strided and not has_dilations
    verdict: refused
    reason: 'IndexError: tuple index out of range'
  - op: MaxPool
    when: rank == 3 and same_padding and not strided and not has_dilations
    verdict: refused
    reason: 'ValueError: operands could not be broadcast together with remapped shapes [original->remapped]: (4,2) and requested shape (5,2)'
  - op: MaxPool
    when: invalid == 'kernel_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_per_axis.
  - op: MaxPool
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: MaxPool
    when: invalid == 'storage_order_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks storage_order_known.
  - op: MaxPool
    when: invalid == 'strides_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks strides_per_axis.
  - op: Resize
    when: dtype in ['int64', 'uint64'] and mode == 'nearest'
    verdict: wrong_value
    reason: 64-bit integers go through float64.
  - op: Resize
    when: coordinate_transformation_mode == 'half_pixel_symmetric' and nearest_mode == 'round_prefer_floor' and fractional_size and not scaled_to_double
    verdict: wrong_value
    reason: Wrong values.
  - op: Resize
    when: coordinate_transformation_mode == 'tf_half_pixel_for_nn' and not same_shape
    verdict: refused
    reason: "ValueError: Invalid coordinate_transformation_mode: 'tf_half_pixel_for_nn'."
  - op: Resize
    when: dtype == 'bool'
    verdict: refused
    reason: "ValueError: data type <class 'numpy.bool'> not inexact"
  - op: Resize
    when: opset == 10
    verdict: refused
    reason: 'ValueError: output_size is None and scale_factors is None.'
  - op: Resize
    when: coordinate_transformation_mode == 'tf_half_pixel_for_nn' and enlarges
    verdict: refused
    reason: "ValueError: Invalid coordinate_transformation_mode: 'tf_half_pixel_for_nn'."
  - op: Resize
    when: invalid == 'scales_or_sizes'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks scales_or_sizes.
  - op: Resize
    when: coordinate_transformation_mode == 'half_pixel_symmetric' and nearest_mode in ['floor', 'round_prefer_ceil'] and fractional_size and on_boundary
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Upsample
    when: invalid == 'scales_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks scales_per_axis.
  - op: Gelu
    when: invalid == 'approximate_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks approximate_known.
  - op: PRelu
    when: invalid == 'broadcasts_to_input'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks broadcasts_to_input.
  - op: PRelu
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: Softsign
    when: rank == 0
    verdict: refused
    reason: 'TypeError: return arrays must be of ArrayType'
  - op: Attention
    when: qk_matmul_output_mode == 0 and softcap == 1.5 and has_scores
    verdict: wrong_value
    reason: It behaves as qk_matmul_output_mode=1.
  - op: Erf
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Mod
    when: invalid == 'fmod_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks fmod_known.
  - op: OneHot
    when: not scalar_depth
    verdict: refused
    reason: 'TypeError: only 0-dimensional arrays can be converted to Python scalars'
  - op: OneHot
    when: invalid == 'axis_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks axis_in_range.
  - op: ScatterElements
    when: invalid == 'reduction_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks reduction_known.
  - op: ScatterND
    when: invalid == 'reduction_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks reduction_known.
  - op: Slice
    when: starts_before_first
    verdict: wrong_shape
    reason: It ignores the input steps.
  - op: BatchNormalization
    when: training_mode and mixed_types
    verdict: wrong_dtype
    reason: 'Wrong dtype: float64 (1,) = [1] for float32 (1,) = [1].'
  - op: BatchNormalization
    when: opset == 11
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1) = [[13.07473]] for float32 (1, 1) = [[13.72789]].'
  - op: Hardmax
    when: flattens
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 2) = [[1, 1]] for float32 (1, 2) = [[0, 1]].'
  - op: LayerNormalization
    when: invalid == 'axis_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks axis_in_range.
  - op: LogSoftmax
    when: flattens
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: LpNormalization
    when: invalid == 'p_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks p_known.
  - op: NegativeLogLikelihoodLoss
    when: invalid == 'reduction_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks reduction_known.
  - op: NegativeLogLikelihoodLoss
    when: invalid == 'weight_per_class'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks weight_per_class.
  - op: RMSNormalization
    when: invalid == 'axis_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks axis_in_range.
  - op: Softmax
    when: flattens
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 2) = [[[1, 1]]] for float32 (1, 1, 2) = [[[0.2689414, 0.7310586]]].'
  - op: SoftmaxCrossEntropyLoss
    when: invalid == 'reduction_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks reduction_known.
  - op: SoftmaxCrossEntropyLoss
    when: invalid == 'weight_per_class'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks weight_per_class.
  - op: Cast
    when: to == 'float8_e8m0fnu' and saturate and round_mode == 'up' and not finite
    verdict: wrong_value
    reason: It behaves as saturate=0.
  - op: Cast
    when: not saturate and round_mode == 'nearest' and finite and has_zero
    verdict: wrong_value
    reason: It ignores saturate.
  - op: CastLike
    when: saturate and not finite and to_dtype == 'float8_e8m0fnu'
    verdict: wrong_value
    reason: It behaves as saturate=0.
  - op: CastLike
    when: to_dtype == 'float8_e8m0fnu'
    verdict: refused
    reason: "TypeError: CastLike_19._run() got an unexpected keyword argument 'round_mode'"
  - op: MatMulInteger
    when: rank == 2 and per_row
    verdict: refused
    reason: 'ValueError: operands could not be broadcast together with shapes (2,3) (2,) (2,3)'
  - op: QLinearMatMul
    when: rank == 1 and per_column
    verdict: wrong_shape
    reason: 'Wrong shape: int8 (1, 1, 2) = [[[-7, -7]]] for int8 (1, 2) = [[-7, -7]].'
  - op: QLinearMatMul
    when: per_row
    verdict: refused
    reason: 'ValueError: operands could not be broadcast together with shapes (2,3) (2,)'
  - op: QLinearMatMul
    when: dtype == 'float8_e4m3fn'
    verdict: refused
    reason: "ValueError: Invalid integer data type 'V'."
  - op: QuantizeLinear
    when: huge_values
    verdict: wrong_value
    reason: 'Wrong values: uint8 (1, 2) = [[0, 0]] for uint8 (1, 2) = [[255, 255]].'
  - op: GRU
    when: has_activations
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 1) = [[[[0.2676114]]]] for float32 (1, 1, 1, 1) = [[[[0]]]].'
  - op: GRU
    when: ragged
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 2, 1) = [[[0.2944894], [0.133292]]] for float32 (1, 2, 1) = [[[0.2944895], [0.1192015]]].'
  - op: GRU
    when: clip == 0.75
    verdict: wrong_value
    reason: It ignores clip.
  - op: GRU
    when: invalid == 'weights_shape'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks weights_shape.
  - op: LSTM
    when: has_activations
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 1) = [[[[0.5491002]]]] for float32 (1, 1, 1, 1) = [[[[11.23439]]]].'
  - op: LSTM
    when: dtype != 'bfloat16' and input_forget and several_steps
    verdict: wrong_value
    reason: Wrong values.
  - op: LSTM
    when: dtype != 'bfloat16' and clip == 0.75 and hidden_size >= 2 and has_bias
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 2) = [[[[0.7615871, 0.7615938]]]] for float32 (1, 1, 1, 2) = [[[[0.2760682, 0.2760682]]]].'
  - op: LSTM
    when: input_forget and has_initial_state and not several_steps
    verdict: wrong_value
    reason: It ignores input_forget.
  - op: LSTM
    when: ragged and returns_last
    verdict: wrong_value
    reason: It ignores the input sequence_lens.
  - op: LSTM
    when: invalid == 'weights_shape'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks weights_shape.
  - op: RNN
    when: ragged
    verdict: wrong_value
    reason: It ignores the input sequence_lens.
  - op: RNN
    when: clip == 0.75
    verdict: wrong_value
    reason: It ignores clip.
  - op: RNN
    when: activation == 'Relu'
    verdict: refused
    reason: "RuntimeError: Unknown activation function 'Relu'."
  - op: RNN
    when: invalid == 'weights_shape'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks weights_shape.
  - op: ReduceLogSumExp
    when: rank == 0
    verdict: refused
    reason: 'TypeError: return arrays must be of ArrayType'
  - op: ReduceSumSquare
    when: dtype in ['int32', 'uint32']
    verdict: wrong_dtype
    reason: 'Wrong dtype: int64 () = 1 for int32 () = 1.'
  - op: Constant
    when: sparse
    verdict: refused
    reason: "TypeError: One of the results returned by method '_run' of class 'Constant_12' has an unexpected type, this is no ONNX corresponding type (Map, List, Tensor, SparseTensor). All returned types: [<class 'onnx.reference.op_run.SparseTensor'>]."
  - op: Flatten
    when: axis in [-1, 3] and empty
    verdict: refused
    reason: 'ValueError: cannot reshape array of size 0 into shape (0,newaxis)'
  - op: Flatten
    when: invalid == 'axis_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks axis_in_range.
  - op: ReverseSequence
    when: invalid == 'length_per_item'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks length_per_item.
  - op: Split
    when: invalid == 'parts_fill_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks parts_fill_axis.
  - op: Squeeze
    when: opset == 11 and rank == 2 and negative_axes
    verdict: refused
    reason: 'AxisError: axis -2 is out of bounds for array of dimension 1'
  - op: Tile
    when: invalid == 'repeats_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks repeats_per_axis.
  - op: Trilu
    when: invalid == 'input_has_matrices'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks input_has_matrices.
  - op: Unsqueeze
    when: opset == 11 and not negative_axes and unsorted_axes
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1, 2, 1, 1) = [[[[[1]], [[2]]]]] for float32 (1, 1, 1, 2, 1) = [[[[[1], [2]]]]].'
  - op: Unsqueeze
    when: opset == 11 and named_axes == 3 and negative_axes
    verdict: refused
    reason: 'AxisError: axis -5 is out of bounds for array of dimension 3'
  - op: Unsqueeze
    when: invalid == 'axes_distinct' and opset == 11
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks axes_distinct.
  - op: DFT
    when: invalid == 'onesided_matches_input'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks onesided_matches_input.
  - op: STFT
    when: invalid == 'window_matches_frame'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks window_matches_frame.
  - op: CenterCropPad
    when: invalid == 'size_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks size_per_axis.
  - op: Col2Im
    when: invalid == 'strides_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks strides_per_axis.
  - op: DeformConv
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: GlobalAveragePool
    when: empty
    verdict: refused
    reason: 'ZeroDivisionError: division by zero'
  - op: GridSample
    when: integer and not nearest
    verdict: wrong_value
    reason: 'Wrong values: uint8 (1, 1, 5) = [[[0, 0, 0, 0, 0]]] for uint8 (1, 1, 5) = [[[0, 0, 9, 0, 0]]].'
  - op: GridSample
    when: empty
    verdict: refused
    reason: "TypeError: Method '_run' of class 'GridSample_20' does not return a tuple but '<class 'numpy.ndarray'>'."
  - op: GridSample
    when: invalid == 'padding_mode_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks padding_mode_known.
  - op: GridSample
    when: dtype == 'float64' and not nearest and not far_outside
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: NonMaxSuppression
    when: invalid == 'box_format_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks box_format_known.
  - op: NonMaxSuppression
    when: invalid == 'iou_threshold_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks iou_threshold_in_range.
  - op: RoiAlign
    when: opset == 11
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: RoiAlign
    when: invalid == 'mode_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks mode_known.
  - op: Optional
    verdict:
      - wrong_value
      - wrong_shape
      - refused
    reason: Optional wraps its element in a list, which the operators behind it do not unwrap. With both an input and a type, it raises KeyError.
  - op: OptionalGetElement
    when: not container_ports and optional_input
    verdict:
      - wrong_value
      - wrong_shape
      - refused
    reason: Optional wraps its element in a list, which the operators behind it do not unwrap.
  - op: OptionalHasElement
    when: absent and optional_input
    verdict: wrong_value
    reason: Optional wraps its element in a list, which the operators behind it do not unwrap.
  - op: If
    when: result == 'optional'
    verdict:
      - wrong_value
      - wrong_shape
    reason: Optional wraps its element in a list, which the operators behind it do not unwrap.
  - op: Loop
    when: state == 'optional'
    verdict:
      - wrong_value
      - refused
    reason: Optional wraps its element in a list, which the operators behind it do not unwrap.
  - op: SequenceInsert
    when: behind_last
    verdict:
      - wrong_value
      - wrong_shape
      - refused
    reason: It takes the position modulo the length, so one that equals the length inserts at the front, or divides by zero.
  - op: SequenceInsert
    when: invalid == 'position_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks position_in_range.
  - op: SequenceMap
    when: empty_sequence
    verdict: refused
    reason: "TypeError: 'NoneType' object is not iterable"
  - op: SequenceMap
    when: outer_names
    verdict: refused
    reason: The body cannot read names from outside.
  - op: SequenceMap
    when: output_count == 2
    verdict: refused
    reason: A further input that is a sequence goes to the body whole if a tensor is given too.
  - op: SplitToSequence
    when: invalid == 'parts_fill_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks parts_fill_axis.
  - op: Loop
    when: scan_outputs >= 1
    verdict: wrong_shape
    reason: It joins scan outputs with vstack, which gives the right shape only to vectors.
  - op: Loop
    when: no_trip and scan_outputs >= 1
    verdict: refused
    reason: 'ValueError: need at least one array to concatenate'
  - op: Loop
    when: not has_condition and not no_trip
    verdict:
      - wrong_value
      - wrong_shape
      - refused
    reason: Without the input cond, it makes no trip.
  - op: Loop
    when: invalid == 'scan_outputs_keep_shape'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks scan_outputs_keep_shape.
  - op: ConvInteger
    when: rank == 3 and w_offset_per_map
    verdict: wrong_value
    reason: Wrong values.
  - op: OneHot
    when: rank == 2 and depth_dtype == 'float32' and not negative_indices and unit_values
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1, 5) = [[[1, 0, 0, 0, 0]]] for float32 (1, 1, 4) = [[[1, 0, 0, 0]]].'
  - op: OneHot
    when: index_dtype in ['float16', 'float32'] and constant_depth
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 4) = [[0, 0, 0, 0]] for float32 (1, 4) = [[1, 0, 0, 0]].'
  - op: BatchNormalization
    when: pattern == 'thousands'
    verdict: wrong_value
    reason: 'Wrong values: float16 (2,) = [-10.27344, inf] for float16 (2,) = [-10.27533, 8780.829].'
  - op: BatchNormalization
    when: cells > 84 and pattern in ['constant', 'large_mean']
    verdict: imprecise
    reason: 'Imprecise: float16 (1,) = [inf] for float16 (1,) = [0.9958008].'
    cpu_dependent: true
  - op: BatchNormalization
    when: pattern == 'square_limit'
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1) = [[1.266572], [1.266572]] for float32 (2, 1) = [[0.6566275], [1.876516]].'
    cpu_dependent: true
  - op: BatchNormalization
    when: "'not_finite' in unusual and pattern in ['outliers', 'thousands']"
    verdict: imprecise
    reason: 'Imprecise: float16 (2, 1) = [[1.330078], [1.330078]] for float16 (2, 1) = [[-0.0546875], [2.714844]].'
    cpu_dependent: true
  - op: GroupNormalization
    when: dtype == 'float32' and pattern in ['constant', 'large_mean']
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: GroupNormalization
    when: pattern in ['large_mean', 'square_limit']
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1) = [[-0.7128867], [nan]] for float32 (2, 1) = [[-0.7128867], [-0.7128867]].'
    cpu_dependent: true
  - op: InstanceNormalization
    when: dtype == 'float32' and not single_cell and pattern == 'square_limit'
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 2) = [[[1.341658, 1.341658]]] for float32 (1, 1, 2) = [[[-0.6288362, 3.312152]]].'
    cpu_dependent: true
  - op: LayerNormalization
    when: dtype == 'float32' and not unit_axis and pattern == 'square_limit'
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1) = [[-0.0], [0]] for float32 (2, 1) = [[-0.9574898], [0.9574898]].'
    cpu_dependent: true
  - op: MeanVarianceNormalization
    when: dtype == 'float32' and pattern == 'large_mean'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float32 (1, 1, 1, 2) = [[[[-0.234091, 0.234091]]]] for float32 (1, 1, 1, 2) = [[[[-1, 1]]]].'
  - op: MeanVarianceNormalization
    when: pattern
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1, 1, 1) = [[[[nan]]], [[[nan]]]] for float32 (2, 1, 1, 1) = [[[[-1]]], [[[1]]]].'
    cpu_dependent: true
  - op: RMSNormalization
    when: dtype == 'float32' and pattern == 'square_limit'
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1) = [[0], [0]] for float32 (2, 1) = [[6.816157e-08], [1.440797]].'
    cpu_dependent: true
  - op: AveragePool
    when: "'not_finite' in unusual"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 1) = [[[[1.377747]]]] for float32 (1, 1, 1, 1) = [[[[nan]]]].'
  - op: LpPool
    when: "'not_finite' in unusual and pattern == 'nan'"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 1) = [[[[1.019823]]]] for float32 (1, 1, 1, 1) = [[[[nan]]]].'
  - op: QuantizeLinear
    when: "'not_finite' in unusual and saturate"
    verdict: wrong_value
    reason: 'Wrong values: uint8 (1, 1, 1) = [[[0]]] for uint8 (1, 1, 1) = [[[255]]].'
  - op: LSTM
    when: input_forget
    verdict: wrong_value
    reason: It ignores input_forget.
  - op: LSTM
    when: direction != 'forward' and ragged
    verdict: wrong_value
    reason: It ignores the input sequence_lens.
  - op: RNN
    when: activation in ['Sigmoid', 'Tanh']
    verdict: refused
    reason: "RuntimeError: Unknown activation function 'Sigmoid'."
  - op: CumSum
    when: dtype == 'float16' and not has_negative and long_axis
    verdict: wrong_value
    reason: 'Wrong values: 1 of 1452 values differ; at (1451, 0) expected 1016.68359, got 889.5 for float16 (1452, 1).'
  - op: CumSum
    when: dtype == 'float16' and length > 160
    verdict: imprecise
    reason: 'Imprecise: 102 of 2048 values differ; at (1577,) expected -36.3537598, got -37.34375 for float16 (2048,).'
    cpu_dependent: true
  - op: CumSum
    when: not has_negative and length > 262144
    verdict: imprecise
    reason: 'Imprecise: 242807 of 262151 values differ; at (262150,) expected 183505.697, got 183980.422 for float32 (262151,).'
    cpu_dependent: true
  - op: ReduceL1
    when: dtype == 'float16' and not last_axis and length >= 4096
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: ReduceL1
    when: not last_axis and length > 256
    verdict: imprecise
    reason: 'Imprecise: float16 (1, 2) = [[465.75, 468.25]] for float16 (1, 2) = [[466.0701, 465.6394]].'
    cpu_dependent: true
  - op: ReduceL2
    when: "'large_integers' in unusual and dtype in ['int32', 'uint32']"
    verdict: wrong_value
    reason: 'Wrong values: int32 (1,) = [32770] for int32 (1,) = [1.677738e+07].'
  - op: ReduceLogSum
    when: dtype == 'float16' and length > 2048 and inner > 1
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float16 (1, 1, 1, 2) = [[[[8.328125, 8.328125]]]] for float16 (1, 1, 1, 2) = [[[[8.601046, 8.576357]]]].'
  - op: ReduceLogSum
    when: rank == 2 and not large_values and many_terms
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 2) = [[8.926272, 8.926272]] for float32 (1, 2) = [[8.926172, 8.926172]].'
    cpu_dependent: true
  - op: ReduceMean
    when: "'large_integers' in unusual and pattern == 'ends'"
    verdict: wrong_value
    reason: 'Wrong values: int32 (1, 1) = [[0]] for int32 (1, 1) = [[-2.147484e+09]].'
  - op: ReduceMean
    when: dtype in ['float16', 'int32'] and not has_negative and many_terms
    verdict: wrong_value
    reason: 'Wrong values: int32 (1, 1) = [[-9884106]] for int32 (1, 1) = [[1e+07]].'
  - op: ReduceMean
    when: "'large_integers' in unusual and many_terms"
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: ReduceMean
    when: not has_negative and not last_axis and many_terms
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 2) = [[0.7000703, 0.7000703]] for float32 (1, 2) = [[0.7, 0.7]].'
    cpu_dependent: true
  - op: ReduceSum
    when: dtype == 'float16' and not has_negative and many_terms
    verdict: wrong_value
    reason: 'Wrong values: float16 (1, 1, 2) = [[[889.5, 889.5]]] for float16 (1, 1, 2) = [[[1016.684, 1016.684]]].'
  - op: ReduceSum
    when: first_axis and not last_axis and many_terms
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: ReduceSumSquare
    when: dtype == 'float16' and not has_negative
    verdict: wrong_value
    reason: 'Wrong values: float16 (1, 2) = [[1024, 1024]] for float16 (1, 2) = [[1170.773, 1170.773]].'
  - op: ReduceSumSquare
    when: not last_axis and length > 4096
    verdict: imprecise
    reason: 'Imprecise: float16 (1, 2) = [[7028, 7048]] for float16 (1, 2) = [[7443.946, 7390.068]].'
    cpu_dependent: true
  - op: Resize
    when: "'not_finite' in unusual"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [-3.402823e+38] for float32 (1,) = [-inf].'
  - op: Resize
    when: nearest_mode == 'round_prefer_ceil' and enlarges and shrinks and not on_tie
    verdict: wrong_value
    reason: Wrong values.
  - op: Range
    when: "'large_integers' in unusual and dtype == 'int64' and not whole_steps"
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Trilu
    when: "'large_integers' in unusual and diagonal == -9223372036854775808"
    verdict: refused
    reason: 'OverflowError: Python int too large to convert to C long'
  - op: GlobalAveragePool
    when: dtype == 'float32' and pattern == 'largest'
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1) = [[[-inf]]] for float32 (1, 1, 1) = [[[-2.126765e+38]]].'
    cpu_dependent: true
unsupported_versions: ">=1.24.0"
unsupported:
  Celu: false
  Dropout: false
  Elu: false
  GeGLU: false
  Gelu: false
  HardSigmoid: false
  HardSwish: false
  LeakyRelu: false
  Mish: false
  PRelu: false
  Relu: false
  Selu: false
  Shrink: false
  Sigmoid: false
  Softplus: false
  Softsign: false
  SwiGLU: false
  Swish: false
  ThresholdedRelu: false
  Attention: false
  CausalConvWithState: false
  LinearAttention: false
  RotaryEmbedding: false
  Conv: false
  ConvInteger: false
  ConvTranspose: false
  QLinearConv: false
  Abs: false
  Acos: false
  Acosh: false
  Add: false
  Asin: false
  Asinh: false
  Atan: false
  Atanh: false
  Ceil: false
  Clip: false
  Cos: false
  Cosh: false
  Div: false
  Erf: false
  Exp: false
  Expm1: false
  Floor: false
  Log: false
  Log1p: false
  Max: false
  Mean: false
  Min: false
  Mod: false
  Mul: false
  Neg: false
  Pow: false
  Reciprocal: false
  Round: false
  Sign: false
  Sin: false
  Sinh: false
  Sqrt: false
  Sub: false
  Sum: false
  Tan: false
  Tanh: false
  Compress: false
  Gather: false
  GatherElements: false
  GatherND: false
  OneHot: false
  Scatter: true
  ScatterElements: false
  ScatterND: false
  Slice: false
  TensorScatter: false
  Unique: false
  DepthToSpace: false
  SpaceToDepth: false
  Det: false
  Einsum: false
  Gemm: false
  GroupedMatMul: false
  MatMul: false
  And: false
  BitShift: false
  BitwiseAnd: false
  BitwiseNot: false
  BitwiseOr: false
  BitwiseXor: false
  Equal: false
  Greater: false
  GreaterOrEqual: false
  IsInf: false
  IsNaN: false
  Less: false
  LessOrEqual: false
  Not: false
  Or: false
  Where: false
  Xor: false
  BatchNormalization: false
  GroupNormalization: false
  Hardmax: false
  InstanceNormalization: false
  LRN: false
  LayerNormalization: stash_type == 'bfloat16'
  LogSoftmax: false
  LpNormalization: false
  MeanVarianceNormalization: false
  NegativeLogLikelihoodLoss: false
  RMSNormalization: stash_type == 'bfloat16'
  Softmax: false
  SoftmaxCrossEntropyLoss: false
  Pad: false
  AveragePool: auto_pad != 'NOTSET' and ceil_mode
  LpPool: auto_pad != 'NOTSET' and ceil_mode
  MaxPool: false
  BitCast: false
  Cast: false
  CastLike: false
  DequantizeLinear: opset <= 13
  DequantizePacked: false
  DynamicQuantizeLinear: false
  MatMulInteger: false
  Pack: false
  QLinearMatMul: false
  QuantizeLinear: false
  Unpack: false
  GRU: false
  LSTM: false
  RNN:
    - activation in ['Elu', 'HardSigmoid', 'LeakyRelu', 'ScaledTanh', 'Softplus', 'Softsign']
    - activation == 'ThresholdedRelu'
    - hidden_size == 3 and mixed_activations
  ArgMax: false
  ArgMin: false
  CumProd: false
  CumSum: false
  LogCumSumExp: false
  ReduceL1: false
  ReduceL2: false
  ReduceLogSum: false
  ReduceLogSumExp: false
  ReduceMax: false
  ReduceMean: false
  ReduceMin: false
  ReduceProd: false
  ReduceSum: false
  ReduceSumSquare: false
  TopK: false
  Resize: false
  Upsample:
    - not whole_scales
    - mode == 'linear'
  Concat: false
  Constant: opset == 11 and sparse
  ConstantOfShape: false
  Expand: false
  EyeLike: false
  Flatten: false
  Identity: false
  NonZero: false
  Range: false
  Reshape: false
  ReverseSequence: false
  Shape: false
  Size: false
  Split: false
  Squeeze: false
  Tile: false
  Transpose: false
  Trilu: false
  Unsqueeze: false
  BlackmanWindow: false
  DFT: false
  HammingWindow: false
  HannWindow: false
  MelWeightMatrix: false
  STFT: false
  AffineGrid: false
  CenterCropPad: false
  Col2Im: false
  DeformConv:
    - rank != 2
    - batch % 3 != 0 and in_channels >= 8
    - batched and width > 8
  GlobalAveragePool: false
  GlobalLpPool: false
  GlobalMaxPool: false
  GridSample:
    - channels >= 32
    - width > 32 and batch > 1
    - height > 256
    - height % 16 == 0
    - padding_mode == 'zeros' and points > 1152
    - width > 256
    - height % 6 == 0
    - mode == 'linear' and outside and height > 48
  MaxRoiPool: true
  MaxUnpool: false
  NonMaxSuppression: false
  RoiAlign: false
  ConcatFromSequence: false
  Optional: container_ports
  OptionalGetElement: false
  OptionalHasElement: container_ports and absent
  SequenceAt: false
  SequenceConstruct: false
  SequenceEmpty: false
  SequenceErase: false
  SequenceInsert: false
  SequenceLength: false
  SequenceMap: false
  SplitToSequence: false
  If: dtype == 'int64' and container_ports
  Loop: container_ports and nested
  Scan:
    - reads_other_axis
    - writes_other_axis
    - writes_backward
    - reads_backward
    - no_trip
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
