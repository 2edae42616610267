format: 1
engine: opencv
expectations:
  - op: Conv
    when: dtype == 'float16' and empty
    verdict: wrong_dtype
    reason: An empty float16 tensor comes back as float32.
  - op: Conv
    when: invalid == 'channels_match_groups'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks channels_match_groups.
  - op: Conv
    when: invalid == 'kernel_shape_matches_filter'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_shape_matches_filter.
  - op: ConvInteger
    when: rank == 2 and not dilated and empty
    verdict: crash
    reason: With VNNI, it dies of SIGFPE.
    cpu_dependent: true
  - op: ConvInteger
    when: invalid == 'group_positive'
    verdict: crash
    reason: With VNNI, it dies of SIGFPE.
    cpu_dependent: true
  - op: ConvInteger
    when: invalid == 'channels_match_groups'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks channels_match_groups.
  - op: ConvInteger
    when: invalid == 'kernel_shape_matches_filter'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_shape_matches_filter.
  - op: ConvTranspose
    when: invalid == 'group_positive'
    verdict: crash
    reason: it died of SIGFPE
  - op: ConvTranspose
    when: dtype == 'float16' and empty
    verdict: wrong_dtype
    reason: An empty float16 tensor comes back as float32.
  - op: ConvTranspose
    when: padded and output_padded and has_output_shape
    verdict: wrong_value
    reason: It ignores output_padding.
  - op: ConvTranspose
    when: dtype == 'float64' and not empty
    verdict: refused
    reason: 'error: (-215:Assertion failed) func != nullptr'
  - op: ConvTranspose
    when: invalid == 'bias_per_map'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks bias_per_map.
  - op: ConvTranspose
    when: invalid == 'kernel_shape_matches_filter'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_shape_matches_filter.
  - op: ConvTranspose
    when: invalid == 'output_padding_below_stride'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks output_padding_below_stride.
  - op: ConvTranspose
    when: invalid == 'output_shape_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks output_shape_per_axis.
  - op: ConvTranspose
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: ConvTranspose
    when: invalid == 'pads_not_negative'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_not_negative.
  - op: QLinearConv
    when: group in [1, 3] and empty
    verdict: crash
    reason: With VNNI, it dies of SIGFPE.
    cpu_dependent: true
  - op: QLinearConv
    when: not constant_filter and bias
    verdict: wrong_value
    reason: Wrong values.
  - op: QLinearConv
    when: dtype == 'uint8' and group != 2 and constant_filter and w_dtype == 'int8' and y_dtype == 'int8'
    verdict: wrong_value
    reason: Wrong values.
  - op: QLinearConv
    when: invalid == 'channels_match_groups'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks channels_match_groups.
  - op: QLinearConv
    when: invalid == 'kernel_shape_matches_filter'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_shape_matches_filter.
  - op: QLinearConv
    when: invalid == 'w_scale_scalar_or_per_map'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks w_scale_scalar_or_per_map.
  - op: QLinearConv
    when: invalid == 'x_scale_scalar'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks x_scale_scalar.
  - op: QLinearConv
    when: invalid == 'x_zero_point_scalar'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks x_zero_point_scalar.
  - op: QLinearConv
    when: invalid == 'y_scale_scalar'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks y_scale_scalar.
  - op: DepthToSpace
    when: dtype == 'float16' and empty
    verdict: wrong_dtype
    reason: An empty float16 tensor comes back as float32.
  - op: SpaceToDepth
    when: dtype == 'float16' and empty
    verdict: wrong_dtype
    reason: An empty float16 tensor comes back as float32.
  - op: Pad
    when: empty_output
    verdict: refused
    reason: 'error: (-215:Assertion failed) !tab[4].empty()'
  - op: Pad
    when: invalid == 'axes_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks axes_in_range.
  - op: AveragePool
    when: dtype == 'float16' and empty
    verdict: wrong_dtype
    reason: An empty float16 tensor comes back as float32.
  - op: LpPool
    when: dtype == 'float16' and empty
    verdict: wrong_dtype
    reason: An empty float16 tensor comes back as float32.
  - op: MaxPool
    when: second_output and lowest_wins
    verdict: wrong_value
    reason: With indices, a window of the lowest value gives 0.
  - op: MaxPool
    when: same_padding and padded and second_output
    verdict: wrong_value
    reason: Wrong values.
  - op: MaxPool
    when: dtype in ['float32', 'float64'] and padded and lowest_wins
    verdict: wrong_value
    reason: The maximum of minus infinity is the lowest finite float.
  - op: MaxPool
    when: invalid == 'storage_order_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks storage_order_known.
  - op: Resize
    when: outer_axes
    verdict:
      - wrong_shape
      - wrong_value
    reason: It leaves the first two axes as they are.
  - op: Resize
    when: coordinate_transformation_mode != 'tf_crop_and_resize' and coordinate_transformation_mode != 'half_pixel_symmetric' and by_sizes and has_axes
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Resize
    when: rank == 5
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Resize
    when: dtype == 'float16' and empty
    verdict: wrong_dtype
    reason: An empty float16 tensor comes back as float32.
  - op: Resize
    when: exclude_outside and antialias and not whole_scales
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Resize
    when: mode != 'nearest' and cropped
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Resize
    when: coordinate_transformation_mode == 'align_corners' and antialias and not unscaled_inner_axis
    verdict: wrong_value
    reason: It behaves as asymmetric.
  - op: Resize
    when: scaled_to_same_size and same_shape
    verdict: wrong_value
    reason: It returns its input unchanged.
  - op: Resize
    when: coordinate_transformation_mode == 'tf_half_pixel_for_nn' and mode != 'nearest' and not same_shape and unscaled_inner_axis
    verdict: wrong_value
    reason: Wrong values.
  - op: Resize
    when: mode == 'cubic' and not antialias and on_boundary
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Resize
    when: coordinate_transformation_mode == 'tf_crop_and_resize' and not on_boundary and on_tie
    verdict: wrong_value
    reason: Wrong values.
  - op: Resize
    when: exclude_outside and mode == 'linear' and enlarges and whole_scales
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Resize
    when: coordinate_transformation_mode in ['half_pixel', 'half_pixel_symmetric'] and fractional_size and by_sizes
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Resize
    when: coordinate_transformation_mode in ['half_pixel', 'pytorch_half_pixel'] and mode == 'linear' and whole_scales and by_sizes
    verdict: wrong_value
    reason: Wrong values.
  - op: Resize
    when: opset == 10
    verdict: wrong_value
    reason: Wrong values.
  - op: Resize
    when: opset == 19 and mode == 'linear' and whole_scales and on_tie
    verdict: wrong_value
    reason: Wrong values.
  - op: Resize
    when: crop_keeps_size
    verdict: wrong_value
    reason: It returns its input unchanged.
  - op: Resize
    when: coordinate_transformation_mode == 'half_pixel_symmetric' and mode == 'linear' and whole_scales
    verdict: wrong_value
    reason: Wrong values.
  - op: Resize
    when: on_boundary and extrapolates
    verdict: wrong_value
    reason: Wrong values.
  - op: Resize
    when: opset == 18 and coordinate_transformation_mode in ['align_corners', 'half_pixel_symmetric', 'tf_half_pixel_for_nn']
    verdict: wrong_value
    reason: It behaves as asymmetric.
  - op: Resize
    when: coordinate_transformation_mode == 'pytorch_half_pixel' and mode == 'linear' and whole_scales
    verdict: wrong_value
    reason: Wrong values.
  - op: Resize
    when: not has_mode
    verdict: refused
    reason: 'RuntimeError: (-204:Requested object was not found) Required argument "mode" not found into dictionary'
  - op: Resize
    when: coordinate_transformation_mode == 'tf_crop_and_resize' and constant_size
    verdict: refused
    reason: "RuntimeError: > ONNX/Resize: ROI must have 4 values [y1,x1,y2,x2] (expected: 'roiMat.total() == (size_t)4'), where 'roiMat.total()' is 6 > must be equal to > '(size_t)4' is 4"
  - op: Resize
    when: constant_size and not by_sizes and has_axes
    verdict: refused
    reason: 'error: (-215:Assertion failed) ninputs == 1 || ninputs == 2 || ninputs >= 4'
  - op: Resize
    when: rank != 4 and not constant_size
    verdict: refused
    reason: 'error: (-215:Assertion failed) (sizes.empty() ^ scales.empty()) && (sizes.empty() ? (scales.size() == 4 || scales.size() == 2) : (sizes.size() == 4 || sizes.size() == 2))'
  - op: Resize
    when: rank != 4 and not by_sizes
    verdict: refused
    reason: 'error: (-215:Assertion failed) ninputs == 1 || ninputs == 2 || ninputs >= 4'
  - op: Resize
    when: rank <= 4 and constant_size and has_axes
    verdict: refused
    reason: "RuntimeError: > ONNX/Resize: sizes must be NCHW (4) or NCW (3): 'nsz == 4 || nsz == 3' where 'nsz' is 1"
  - op: Resize
    when: coordinate_transformation_mode == 'tf_crop_and_resize' and constant_size
    verdict: refused
    reason: "RuntimeError: > ONNX/Resize: sizes must have 4 values [N,C,H,W] (expected: 'szMat.total() == (size_t)4'), where 'szMat.total()' is 2 > must be equal to > '(size_t)4' is 4"
  - op: Resize
    when: not channels_last and not empty and unscaled_inner_axis and has_axes and not unsorted_axes
    verdict: refused
    reason: 'error: (-215:Assertion failed) (sizes.empty() ^ scales.empty()) && (sizes.empty() ? (scales.size() == 4 || scales.size() == 2) : (sizes.size() == 4 || sizes.size() == 2))'
  - op: Resize
    when: rank in [1, 2, 5] and not has_axes
    verdict: refused
    reason: "RuntimeError: > ONNX/Resize: sizes must be NCHW (4) or NCW (3): 'nsz == 4 || nsz == 3' where 'nsz' is 1"
  - op: Resize
    when: rank == 2
    verdict: refused
    reason: 'error: (-215:Assertion failed) idx < (size_t)(dims > 0 ? dims : 1)'
  - op: Resize
    when: outer_axes and not channels_last and has_axes
    verdict: refused
    reason: 'error: (-215:Assertion failed) (sizes.empty() ^ scales.empty()) && (sizes.empty() ? (scales.size() == 4 || scales.size() == 2) : (sizes.size() == 4 || sizes.size() == 2))'
  - op: Resize
    when: mode == 'linear' and not antialias and not whole_scales and not shrinks
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Upsample
    when: not scaled_to_same_size and outer_axes
    verdict: wrong_shape
    reason: It leaves the first two axes as they are.
  - op: Upsample
    when: dtype in ['int32', 'int64', 'uint32', 'uint64'] and not same_shape
    verdict: wrong_value
    reason: Integers pass through a 32-bit type.
  - op: Upsample
    when: not has_mode
    verdict: refused
    reason: 'RuntimeError: (-204:Requested object was not found) Required argument "mode" not found into dictionary'
  - op: Upsample
    when: mode == 'linear'
    verdict: refused
    reason: "RuntimeError: > : 'interpolation == \"nearest\" || interpolation == \"opencv_linear\" || interpolation == \"bilinear\"' where 'interpolation' is linear"
  - op: Upsample
    when: rank != 4
    verdict: refused
    reason: 'RuntimeError: (-215:Assertion failed) scales.total() == 4'
  - op: Upsample
    when: rank != 4
    verdict: refused
    reason: 'error: (-215:Assertion failed) (sizes.size() == 4 && scales.empty()) || (scales.size() == 4 && sizes.empty())'
  - op: Upsample
    when: dtype == 'float64' and not same_shape
    verdict: imprecise
    reason: It computes float64 in float32.
    cpu_dependent: true
  - op: Elu
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Gelu
    when: invalid == 'approximate_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks approximate_known.
  - op: HardSigmoid
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: LeakyRelu
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Mish
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: PRelu
    when: dtype != 'float32' and single_last and constant_last
    verdict: wrong_value
    reason: 'Wrong values: float16 (1, 2) = [[-inf, -inf]] for float16 (1, 2) = [[1, 2]].'
  - op: PRelu
    when: dtype != 'float32' and constant_last and slope_rank == 3
    verdict: refused
    reason: 'error: (-215:Assertion failed) scale.isContinuous() && scale.type() == CV_32F'
  - op: PRelu
    when: invalid == 'broadcasts_to_input'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks broadcasts_to_input.
  - op: Selu
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Shrink
    when: dtype == 'float64' and lambd == 0.5
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Sigmoid
    when: not finite
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Sigmoid
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Softplus
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 () = inf for float64 () = 106.'
  - op: Softplus
    when: rank >= 2 and large_values
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Softplus
    when: not finite and long
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Softsign
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Swish
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: ThresholdedRelu
    when: dtype == 'float64' and not large_values and not tiny_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Attention
    when: has_lengths
    verdict: refused
    reason: 'error: (-5:Bad argument) AttentionOnnxAi: got 7 inputs but the declared optional inputs add up to 3 (query, key, value)'
  - op: CausalConvWithState
    when: dilation >= 2 and not pointwise
    verdict: wrong_shape
    reason: Wrong shape.
  - op: CausalConvWithState
    when: dtype == 'float16' and pointwise
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (2, 3, 0) for float16 (2, 3, 0).'
  - op: LinearAttention
    when: v_num_heads == 4
    verdict: wrong_shape
    reason: It ignores v_num_heads.
  - op: LinearAttention
    when: has_states
    verdict: refused
    reason: "error: > LinearAttention: expects 1 (output) or 2 (output, present_state) outputs: 'requiredOutputs == 1 || requiredOutputs == 2' where 'requiredOutputs' is 3"
  - op: LinearAttention
    when: empty
    verdict: refused
    reason: 'error: (-215:Assertion failed) idx < (size_t)(dims > 0 ? dims : 1)'
  - op: RotaryEmbedding
    when: invalid == 'cache_matches_input'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks cache_matches_input.
  - op: Acos
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Acosh
    when: dtype == 'float64' and not tiny_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Add
    when: dtype == 'float64' and all_broadcast
    verdict: refused
    reason: 'error: (-215:Assertion failed) out.data == output.data'
  - op: Add
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: Asin
    when: dtype == 'float64' and not tiny_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Asinh
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Atan
    when: dtype == 'float64' and not tiny_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Atanh
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Ceil
    when: dtype == 'float64' and large_values
    verdict: wrong_value
    reason: 'Wrong values: float64 () = -inf for float64 () = -1.797693e+308.'
  - op: Clip
    when: crossed
    verdict: refused
    reason: 'error: (-215:Assertion failed) actualMin <= actualMax'
  - op: Clip
    when: crossed
    verdict: refused
    reason: 'RuntimeError: (-215:Assertion failed) minValue <= maxValue'
  - op: Cos
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Cosh
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Div
    when: dtype == 'float64' and all_broadcast and ranks_differ
    verdict: refused
    reason: 'error: (-215:Assertion failed) out.data == output.data'
  - op: Div
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: Erf
    when: dtype == 'float64' and not large_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Floor
    when: dtype == 'float64' and large_values
    verdict: wrong_value
    reason: 'Wrong values: float64 () = inf for float64 () = 5.99231e+307.'
  - op: Log
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Max
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: Mean
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: Min
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: Mod
    when: dtype in ['int64', 'uint64'] and fmod and large_values
    verdict: wrong_value
    reason: 'Wrong values: int64 () = 3 for int64 () = 1.'
  - op: Mod
    when: not fmod and not integer and has_zero
    verdict: wrong_value
    reason: 'Wrong values: float32 () = -0.0 for float32 () = 0.'
  - op: Mod
    when: invalid == 'fmod_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks fmod_known.
  - op: Mod
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: Mul
    when: dtype == 'float64' and rank == 3 and first_broadcasts
    verdict: refused
    reason: 'error: (-215:Assertion failed) out.data == output.data'
  - op: Mul
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: Pow
    when: integer and exponent in [None, 0.5]
    verdict: wrong_value
    reason: 'Wrong values: int32 () = 1 for int32 () = 2.236068.'
  - op: Pow
    when: rank == 1
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: Pow
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: Round
    when: dtype == 'float64' and not has_zero
    verdict: wrong_value
    reason: 'Wrong values: float64 (1,) = [inf] for float64 (1,) = [1.797693e+308].'
  - op: Sin
    when: dtype == 'float64' and not tiny_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Sinh
    when: dtype != 'float16' and not tiny_values
    verdict: wrong_value
    reason: Wrong values.
  - op: Sinh
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Sub
    when: dtype == 'float64' and rank == 3 and first_broadcasts
    verdict: refused
    reason: 'error: (-215:Assertion failed) out.data == output.data'
  - op: Sub
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: Sum
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: Tan
    when: dtype == 'float64' and not tiny_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Tanh
    when: not finite and has_zero
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Tanh
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Compress
    when: dtype == 'float16' and empty_output
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (0,) for float16 (0,).'
  - op: Gather
    when: dtype == 'float16' and empty_output
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (0,) for float16 (0,).'
  - op: GatherElements
    when: partial
    verdict: refused
    reason: "error: > GatherElements: shape mismatched (expected: 'data[i] == indices[i]'), where 'data[i]' is 2 > must be equal to > 'indices[i]' is 1"
  - op: GatherND
    when: dtype == 'float16' and empty_output
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (0,) for float16 (0,).'
  - op: GatherND
    when: negative_indices
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [3.094768e-41] for float32 (1,) = [1].'
  - op: GatherND
    when: rank == 1 and index_rank == 1
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (GatherND): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [<empty>] / CV_32FC1"
  - op: GatherND
    when: index_rank == 1 and depth >= 2
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (GatherND): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [<empty>] / CV_32FC1"
  - op: GatherND
    when: invalid == 'indices_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks indices_in_range.
  - op: OneHot
    when: empty
    verdict: refused
    reason: 'error: (-215:Assertion failed) !idxShape.empty()'
  - op: OneHot
    when: invalid == 'axis_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks axis_in_range.
  - op: ScatterElements
    when: repeated_indices
    verdict: refused
    reason: "error: > Scatter: each dim of input data should be greater than (or equal to) indices'. (expected: 'inputs[0][i] >= inputs[1][i]'), where 'inputs[0][i]' is 1 > must be greater than or equal to > 'inputs[1][i]' is 2"
  - op: ScatterElements
    when: reduction == 'mean'
    verdict: refused
    reason: 'RuntimeError: (-5:Bad argument) Unknown reduction "mean"'
  - op: ScatterElements
    when: not empty and negative_axis
    verdict: refused
    reason: 'error: (-215:Assertion failed) idx < (size_t)(dims > 0 ? dims : 1)'
  - op: ScatterElements
    when: invalid == 'indices_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks indices_in_range.
  - op: ScatterND
    when: reduction == 'mean'
    verdict: refused
    reason: 'RuntimeError: (-5:Bad argument) Unknown reduction "mean"'
  - op: ScatterND
    when: invalid == 'indices_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks indices_in_range.
  - op: Slice
    when: dtype == 'float16' and empty_output
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (0,) for float16 (0,).'
  - op: Slice
    when: invalid == 'axes_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks axes_in_range.
  - op: Einsum
    when: equation in ['aB', 'ij->', 'j...i']
    verdict: crash
    reason: it died of SIGSEGV
  - op: Einsum
    when: equation == 'ii'
    verdict: crash
    reason: It corrupts the heap, which ends the process in some runs.
    flaky: true
  - op: Einsum
    when: equation in ['ij,k->ik', 'kj,ji']
    verdict: refused
    reason: "error: > Ranks of pair-wise operands must be equal (expected: 'leftRank == rightRank'), where 'leftRank' is 2 > must be equal to > 'rightRank' is 3"
  - op: Einsum
    when: equation == 'aB'
    verdict: refused
    reason: It raises in some processes, and dies of SIGSEGV in others.
    flaky: true
  - op: Einsum
    when: empty
    verdict: refused
    reason: "error: > Einsum: input with no subscript labels must be a scalar (expected: 'total(input_dims) == (size_t)1'), where 'total(input_dims)' is 0 > must be equal to > '(size_t)1' is 1"
  - op: Einsum
    when: dtype == 'float64' and equation != 'iji->ji' and equation != 'ijk->kij'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Gemm
    when: rank == 3
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1) = [[1]] for float32 (1, 1, 1) = [[[1]]].'
  - op: Gemm
    when: empty and constant_b
    verdict: refused
    reason: "error: > DNN/Gemm: constant B is not pre-packed (expected: 'packed_B.size() > static_cast<size_t>(0)'), where 'packed_B.size()' is 0 > must be greater than > 'static_cast<size_t>(0)' is 0"
  - op: MatMul
    when: dtype == 'float64' and rank in [1, 3] and right_rank != 2 and stacks_broadcast
    verdict: refused
    reason: 'error: (-215:Assertion failed) idx < (size_t)(dims > 0 ? dims : 1)'
  - op: And
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: BitShift
    when: first_broadcasts
    verdict: wrong_shape
    reason: 'Wrong shape: uint8 (2,) = [8, 16] for uint8 (1, 1, 2) = [[[8, 16]]].'
  - op: BitShift
    when: single_first
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: BitShift
    when: broadcasts and not single_last
    verdict: refused
    reason: 'error: (-215:Assertion failed) isScalarShift || inputs[1] == inputs[0]'
  - op: BitwiseAnd
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: BitwiseOr
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: BitwiseXor
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: Equal
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: Greater
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: GreaterOrEqual
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: IsNaN
    when: rank == 0
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: IsInf
    when: rank == 0
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: Less
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: LessOrEqual
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: Or
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: Where
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: Xor
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
  - op: BatchNormalization
    when: training_mode
    verdict: refused
    reason: 'error: (-215:Assertion failed) outShapes.size() == outTypes.size()'
  - op: BatchNormalization
    when: rank == 1
    verdict: refused
    reason: 'error: (-215:Assertion failed) idx < (size_t)(dims > 0 ? dims : 1)'
  - op: GroupNormalization
    when: invalid == 'groups_divide_channels'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks groups_divide_channels.
  - op: Hardmax
    when: flattens
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 2, 2) = [[[0, 1], [0, 1]]] for float32 (1, 2, 2) = [[[0, 0], [0, 1]]].'
  - op: Hardmax
    when: not finite and not long_axis
    verdict: wrong_value
    reason: 'Wrong values: float32 (2, 1) = [[1], [0]] for float32 (2, 1) = [[1], [1]].'
  - op: LRN
    when: dtype == 'float64'
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: LRN
    when: even_size
    verdict: refused
    reason: 'RuntimeError: (-5:Bad argument) LRN layer supports only positive odd values for local_size'
  - op: LRN
    when: rank != 4
    verdict: refused
    reason: 'error: (-215:Assertion failed) inputs[i].dims == 4'
  - op: LayerNormalization
    when: scale_broadcasts
    verdict: refused
    reason: "error: > LayerNorm2: weight rank mismatch (expected: 'x_ndims - axis_ == w_ndims'), where 'x_ndims - axis_' is 2 > must be equal to > 'w_ndims' is 1"
  - op: LayerNormalization
    when: dtype == 'float16' and constant_scale
    verdict: refused
    reason: "error: > fastNorm: scale must match input type (expected: 'type == scale.type()'), where 'type' is 5 (CV_32FC1) > must be equal to > 'scale.type()' is 7 (CV_16FC1)"
  - op: LayerNormalization
    when: scale_broadcasts
    verdict: refused
    reason: "error: > LayerNorm2: weight dims mismatch (expected: 'x_shape[axis_ + i] == w_shape[i]'), where 'x_shape[axis_ + i]' is 2 > must be equal to > 'w_shape[i]' is 1"
  - op: LayerNormalization
    when: scale_per_row
    verdict: refused
    reason: "error: > LayerNorm2: weight rank mismatch (expected: 'x_ndims - axis_ == w_ndims'), where 'x_ndims - axis_' is 1 > must be equal to > 'w_ndims' is 3"
  - op: LayerNormalization
    when: scale_per_row
    verdict: refused
    reason: "error: > LayerNorm2: weight dims mismatch (expected: 'x_shape[axis_ + i] == w_shape[i]'), where 'x_shape[axis_ + i]' is 1 > must be equal to > 'w_shape[i]' is 2"
  - op: LogSoftmax
    when: empty
    verdict: refused
    reason: "error: > (expected: 'total(tempShapes[i]) > (size_t)0'), where 'total(tempShapes[i])' is 0 > must be greater than > '(size_t)0' is 0"
  - op: LpNormalization
    when: dtype == 'float64'
    verdict: wrong_value
    reason: 'Wrong values: float64 (1,) = [4.686428e-310] for float64 (1,) = [1].'
  - op: LpNormalization
    when: empty
    verdict: refused
    reason: 'error: (-215:Assertion failed) num * numPlanes != 0'
  - op: LpNormalization
    when: invalid == 'p_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks p_known.
  - op: NegativeLogLikelihoodLoss
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: RMSNormalization
    when: scale_broadcasts
    verdict: refused
    reason: "error: > RMSNorm: scale shape should match normalized shape: 'scale_shape.size() == x_ndims - normalized_axis' must be 'true'"
  - op: RMSNormalization
    when: scale_broadcasts
    verdict: refused
    reason: "error: > RMSNorm: scale shape should match normalized shape: 'x_shape[i + normalized_axis] == scale_shape[i]' must be 'true'"
  - op: Softmax
    when: empty
    verdict: refused
    reason: "error: > (expected: 'total(tempShapes[i]) > (size_t)0'), where 'total(tempShapes[i])' is 0 > must be greater than > '(size_t)0' is 0"
  - op: SoftmaxCrossEntropyLoss
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: BitCast
    when: dtype == 'float16'
    verdict: refused
    reason: "error: > BitCast: input and target types must have equal bit-width (ONNX spec) (expected: 'CV_ELEM_SIZE1(inputs[0]) == CV_ELEM_SIZE1(outputType)'), where 'CV_ELEM_SIZE1(inputs[0])' is 4 > must be equal to > 'CV_ELEM_SIZE1(outputType)' is 2"
  - op: Cast
    when: to == 'float16' and empty
    verdict: wrong_dtype
    reason: It returns its input unchanged.
  - op: Cast
    when: integer and to_integer
    verdict: wrong_value
    reason: 'Wrong values: uint8 () = 0 for uint8 () = 255.'
  - op: Cast
    when: dtype == 'uint32' and to == 'float32'
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: CastLike
    when: empty and to_dtype == 'float16'
    verdict: wrong_dtype
    reason: It returns its input unchanged.
  - op: CastLike
    when: integer and to_dtype != 'int64' and to_integer
    verdict: wrong_value
    reason: 'Wrong values: uint8 () = 0 for uint8 () = 253.'
  - op: CastLike
    when: dtype == 'uint32' and to_dtype == 'float32'
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: QLinearMatMul
    when: rank >= 3 and per_row
    verdict: refused
    reason: 'error: (-215:Assertion failed) scale.dims <= 1'
  - op: QLinearMatMul
    when: rank == 2 and per_row
    verdict: refused
    reason: 'error: (-215:Assertion failed) sc_total == 1 || sc_total == (size_t)sz_a'
  - op: QLinearMatMul
    when: right_rank >= 3 and per_column
    verdict: refused
    reason: 'error: (-215:Assertion failed) scale.dims <= 1'
  - op: QLinearMatMul
    when: right_rank == 2 and constant_right and right_dtype == 'int8' and not right_offset and dyadic_scale
    verdict: imprecise
    reason: 'Imprecise: int8 (1, 2) = [[-7, -6]] for int8 (1, 2) = [[-7, -7]].'
    cpu_dependent: true
  - op: QuantizeLinear
    when: granularity == 'block' and not last_axis
    verdict: wrong_value
    reason: 'Wrong values: uint8 (1, 1, 3) = [[[10, 20, 30]]] for uint8 (1, 1, 3) = [[[10, 67, 4]]].'
  - op: GRU
    when: invalid == 'direction_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks direction_known.
  - op: GRU
    when: invalid == 'weights_shape'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks weights_shape.
  - op: LSTM
    when: clip == 0.75
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 2) = [[[[0.758769, 0.7615872]]]] for float32 (1, 1, 1, 2) = [[[[0.2760682, 0.2760682]]]].'
  - op: LSTM
    when: input_forget and has_initial_state
    verdict: wrong_value
    reason: It ignores input_forget.
  - op: LSTM
    when: input_forget and several_steps
    verdict: wrong_value
    reason: It ignores input_forget.
  - op: LSTM
    when: ragged
    verdict: wrong_value
    reason: It ignores the input sequence_lens.
  - op: LSTM
    when: has_activations
    verdict: refused
    reason: 'RuntimeError: (-215:Assertion failed) activations.size() == 3'
  - op: LSTM
    when: invalid == 'direction_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks direction_known.
  - op: LSTM
    when: invalid == 'weights_shape'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks weights_shape.
  - op: RNN
    when: invalid == 'direction_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks direction_known.
  - op: RNN
    when: invalid == 'weights_shape'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks weights_shape.
  - op: ArgMax
    when: axis != 0 and empty
    verdict: refused
    reason: 'error: (-215:Assertion failed) axis == 0'
  - op: ArgMin
    when: axis != 0 and empty
    verdict: refused
    reason: 'error: (-215:Assertion failed) axis == 0'
  - op: ReduceL1
    when: noop_with_empty_axes and has_negative and no_axis_named
    verdict: wrong_value
    reason: It returns its input unchanged.
  - op: ReduceL1
    when: dtype == 'int64' and large_values
    verdict: wrong_value
    reason: 'Wrong values: int64 () = 144115188075855872 for int64 () = 144115188075855877.'
  - op: ReduceL1
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [<empty>] / CV_32FC1"
  - op: ReduceL1
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [1] / CV_32FC1; the tensor was reallocated (the layer must write in place)"
  - op: ReduceL2
    when: noop_with_empty_axes and has_negative and no_axis_named
    verdict: wrong_value
    reason: It returns its input unchanged.
  - op: ReduceL2
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [<empty>] / CV_32FC1"
  - op: ReduceL2
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [1] / CV_32FC1; the tensor was reallocated (the layer must write in place)"
  - op: ReduceLogSum
    when: noop_with_empty_axes and no_axis_named
    verdict: wrong_value
    reason: It returns its input unchanged.
  - op: ReduceLogSum
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [1] / CV_32FC1; the tensor was reallocated (the layer must write in place)"
  - op: ReduceLogSum
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [<empty>] / CV_32FC1"
  - op: ReduceLogSumExp
    when: dtype == 'float16' and empty and reduced_axes <= 1 and not all_axes
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (0, 1) for float16 (0, 1).'
  - op: ReduceLogSumExp
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [1] / CV_32FC1; the tensor was reallocated (the layer must write in place)"
  - op: ReduceLogSumExp
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [<empty>] / CV_32FC1"
  - op: ReduceMax
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [<empty>] / CV_32FC1"
  - op: ReduceMax
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [1] / CV_32FC1; the tensor was reallocated (the layer must write in place)"
  - op: ReduceMean
    when: dtype == 'float16' and empty
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (0,) for float16 (0,).'
  - op: ReduceMean
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [<empty>] / CV_32FC1"
  - op: ReduceMin
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [<empty>] / CV_32FC1"
  - op: ReduceMin
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [<scalar>] / CV_32FC1; the tensor was reallocated (the layer must write in place)"
  - op: ReduceMin
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [1] / CV_32FC1; the tensor was reallocated (the layer must write in place)"
  - op: ReduceProd
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [<empty>] / CV_32FC1"
  - op: ReduceProd
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [1] / CV_32FC1; the tensor was reallocated (the layer must write in place)"
  - op: ReduceProd
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [<scalar>] / CV_32FC1; the tensor was reallocated (the layer must write in place)"
  - op: ReduceSum
    when: dtype == 'int64' and large_values
    verdict: wrong_value
    reason: 'Wrong values: int64 () = 144115188075855872 for int64 () = 144115188075855877.'
  - op: ReduceSum
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [<empty>] / CV_32FC1"
  - op: ReduceSum
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [1] / CV_32FC1; the tensor was reallocated (the layer must write in place)"
  - op: ReduceSumSquare
    when: reduced_axes == 0
    verdict: wrong_value
    reason: It returns its input unchanged.
  - op: ReduceSumSquare
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [<empty>] / CV_32FC1"
  - op: ReduceSumSquare
    when: empty and constant_axes
    verdict: refused
    reason: "error: (-3:Internal error) layer 'onnx_node!0' (Reduce2): output #0 changed during forward(): inferred shape [<empty>] / type CV_32FC1, actual [1] / CV_32FC1; the tensor was reallocated (the layer must write in place)"
  - op: Constant
    when: rank == 0 and value == None
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1,) = [0.1] for float32 () = 0.1.'
  - op: Constant
    when: dtype == 'int64' and value == None
    verdict: wrong_dtype
    reason: 'Wrong dtype: int32 (1,) = [-2] for int64 (1,) = [-2].'
  - op: Constant
    when: dtype == 'float16' and empty_output
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (2, 0) for float16 (2, 0).'
  - op: ConstantOfShape
    when: invalid == 'sizes_not_negative'
    verdict: crash
    reason: it died of SIGSEGV
  - op: Expand
    when: dtype == 'float16' and empty_output
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (0, 0) for float16 (0, 0).'
  - op: Flatten
    when: dtype == 'float16' and empty
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (1, 0) for float16 (1, 0).'
  - op: Flatten
    when: rank == 0
    verdict: refused
    reason: "error: > : 'axis >= -dims && axis <= dims' where 'axis' is -1"
  - op: Identity
    when: dtype == 'float16' and empty
    verdict: wrong_dtype
    reason: It returns its input unchanged.
  - op: Range
    when: dtype == 'float16' and empty_output
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (0,) for float16 (0,).'
  - op: Reshape
    when: dtype == 'float16' and empty
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (0, 1) for float16 (0, 1).'
  - op: Reshape
    when: empty and output_rank == 3
    verdict: refused
    reason: 'error: (-5:Bad argument) reshape: the number of elements does not match: 1 vs 0'
  - op: Reshape
    when: invalid == 'allowzero_excludes_inferred'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks allowzero_excludes_inferred.
  - op: Shape
    when: end in [-1, 0, 2] and start in [-1, 1, 9] and empty_output
    verdict: refused
    reason: 'error: (-215:Assertion failed) start_ <= end_'
  - op: Split
    when: axis == 0 and not last_axis
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (3, 1) = [[1], [2], [3]] for float32 (1, 1) = [[1]].'
  - op: Split
    when: dtype == 'float16' and empty_part
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (0,) for float16 (0,).'
  - op: Split
    when: axis == 0 and not last_axis and listed
    verdict: refused
    reason: 'error: (-215:Assertion failed) s <= axisSize(inpShape, axis_) - totalSize_a'
  - op: Squeeze
    when: dtype == 'float16' and empty
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (1, 0) for float16 (1, 0).'
  - op: Tile
    when: dtype == 'float16' and empty_output
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (0,) for float16 (0,).'
  - op: Trilu
    when: not square
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 2, 1) = [[[[1], [2]]]] for float32 (1, 1, 2, 1) = [[[[1], [0]]]].'
  - op: Trilu
    when: invalid == 'input_has_matrices'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks input_has_matrices.
  - op: Unsqueeze
    when: dtype == 'float16' and empty
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (1, 0, 1) for float16 (1, 0, 1).'
  - op: DFT
    when: rank != 3 and last_axis and default_axis
    verdict:
      - wrong_shape
      - wrong_value
    reason: 'Wrong shape: float32 (2, 2) = [[1, 0], [2, 0]] for float32 (1, 2) = [[1, 0]].'
  - op: DFT
    when: inverse and not complex_input
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: DFT
    when: invalid == 'last_axis_is_real_or_complex'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks last_axis_is_real_or_complex.
  - op: HammingWindow
    when: alpha == 0.625
    verdict: wrong_value
    reason: 'Wrong values: float16 (1,) = [0.0869751] for float16 (1,) = [0.165].'
  - op: HammingWindow
    when: beta == 0.25
    verdict: wrong_value
    reason: 'Wrong values: float16 (1,) = [0.0869751] for float16 (1,) = [0.29].'
  - op: HammingWindow
    when: opset == 29 and output_datatype != 'float16'
    verdict: imprecise
    reason: 'Imprecise: float32 (2,) = [0.0869565, 1] for float32 (2,) = [0.08000001, 1].'
    cpu_dependent: true
  - op: GridSample
    when: rank == 1
    verdict: refused
    reason: 'error: (-215:Assertion failed) x.size() == 4 || x.size() == 5'
  - op: GridSample
    when: invalid == 'mode_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks mode_known.
  - op: GridSample
    when: invalid == 'padding_mode_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks padding_mode_known.
  - op: MaxUnpool
    verdict: refused
    reason: 'error: (-215:Assertion failed) input.size[0] == 1'
  - op: MaxUnpool
    verdict: refused
    reason: 'RuntimeError: (-215:Assertion failed) kernel_shape.size() == 2'
  - op: MaxUnpool
    verdict: refused
    reason: "RuntimeError: > (expected: 'pads.size() == 2'), where 'pads.size()' is 4 > must be equal to > '2' is 2"
  - op: MaxUnpool
    verdict: refused
    reason: 'error: (-215:Assertion failed) 0 <= index && index < outPlaneTotal'
  - op: NonMaxSuppression
    verdict: wrong_shape
    reason: 'Wrong shape: int64 (2, 3) = [[0, 0, 0], [0, 0, 3]] for int64 (0, 3).'
  - op: NonMaxSuppression
    when: has_score_threshold and not at_score_threshold
    verdict: refused
    reason: 'error: (-215:Assertion failed) score_threshold >= 0'
  - op: NonMaxSuppression
    when: invalid == 'box_format_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks box_format_known.
  - op: NonMaxSuppression
    when: invalid == 'iou_threshold_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks iou_threshold_in_range.
  - op: RoiAlign
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Celu
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Celu
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (3, 1) = [[-1], [inf], [-1]] for float64 (3, 1) = [[-1], [4.494233e+307], [-1]].'
    cpu_dependent: true
  - op: Elu
    when: dtype == 'float64' and large_values
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: Gelu
    when: dtype == 'float64' and large_values
    verdict: wrong_value
    reason: 'Wrong values: float64 (1, 1) = [[inf]] for float64 (1, 1) = [[4.494233e+307]].'
  - op: HardSwish
    when: dtype == 'float64' and large_values
    verdict: wrong_value
    reason: 'Wrong values: float64 (1, 1) = [[inf]] for float64 (1, 1) = [[4.494233e+307]].'
  - op: LeakyRelu
    when: dtype == 'float64' and large_values and long
    verdict: wrong_value
    reason: 'Wrong values: 56 of 66 values differ; at (0, 0) expected 1.48336923e+147, got inf for float64 (3, 22).'
  - op: Mish
    when: dtype == 'float64' and rank == 2 and large_values
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (1, 1) = [[inf]] for float64 (1, 1) = [[4.494233e+307]].'
    cpu_dependent: true
  - op: Shrink
    when: dtype == 'float64' and pattern in ['any_magnitude', 'beside_halves', 'largest']
    verdict: wrong_value
    reason: Wrong values.
  - op: Softplus
    when: dtype != 'float16' and has_negative and large_values
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: Softsign
    when: dtype == 'float64' and has_negative and large_values
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (2, 1) = [[-0.0], [nan]] for float64 (2, 1) = [[-2.225074e-308], [1]].'
    cpu_dependent: true
  - op: Swish
    when: dtype == 'float64' and large_values
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (2, 1) = [[0], [nan]] for float64 (2, 1) = [[1.112537e-308], [-0.0]].'
    cpu_dependent: true
  - op: ThresholdedRelu
    when: dtype == 'float64' and pattern in ['any_magnitude', 'beside_halves', 'largest']
    verdict: wrong_value
    reason: Wrong values.
  - op: RotaryEmbedding
    when: heads % 12 == 11
    verdict: wrong_value
    reason: Wrong values.
  - op: Conv
    when: pattern in ['inf', 'nan']
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 1) = [[[[3.402823e+38]]]] for float32 (1, 1, 1, 1) = [[[[nan]]]].'
  - op: Conv
    when: auto_pad == 'NOTSET' and out_channels > 48 and open_sizes
    verdict: wrong_value
    reason: Wrong values.
  - op: Conv
    when: folded
    verdict: refused
    reason: 'error: (-215:Assertion failed) mlasIm2colEnabled()'
  - op: QLinearConv
    when: grouped and constant_filter and out_channels > 16
    verdict: wrong_value
    reason: Wrong values.
  - op: Acosh
    when: dtype != 'float16' and pattern in ['any_magnitude', 'largest', 'square_limit']
    verdict: wrong_value
    reason: Wrong values.
  - op: Asinh
    when: dtype != 'float16' and pattern in ['any_magnitude', 'largest', 'square_limit']
    verdict: wrong_value
    reason: Wrong values.
  - op: Atanh
    when: dtype == 'float64' and not large_values and not tiny_values
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: Ceil
    when: dtype == 'float64' and pattern in ['any_magnitude', 'beside_halves', 'largest']
    verdict: wrong_value
    reason: Wrong values.
  - op: Ceil
    when: dtype == 'float64' and length > 16 and pattern == 'whole_limit'
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Cos
    when: dtype != 'float16' and length > 16 and pattern in ['any_magnitude', 'largest', 'whole_limit']
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: Erf
    when: dtype == 'float64'
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Floor
    when: dtype == 'float64' and pattern in ['any_magnitude', 'beside_halves', 'largest']
    verdict: wrong_value
    reason: 'Wrong values: float64 (2, 2) = [[0, -1], [1, -1]] for float64 (2, 2) = [[0, -1], [1, -2]].'
  - op: Log
    when: dtype == 'float64' and pattern != 'subnormal'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (3, 1) = [[inf], [inf], [inf]] for float64 (3, 1) = [[709.0896], [709.7827], [708.3964]].'
    cpu_dependent: true
  - op: Log
    when: dtype == 'float32' and length % 8 != 0 and pattern == 'subnormal'
    verdict: wrong_value
    reason: 'Wrong values: float32 (3, 1) = [[nan], [-103.9721], [-103.9721]] for float32 (3, 1) = [[nan], [-103.2789], [-88.02969]].'
  - op: Max
    when: rank == 1 and columns == 1
    verdict: refused
    reason: 'error: (-215:Assertion failed) (s0x|s1x) == 1u || (s0x|s1x) + (size_t)width == 1u'
  - op: Min
    when: not finite and count >= 3
    verdict: wrong_value
    reason: Wrong values.
  - op: Pow
    when: all_broadcast and single_last
    verdict: wrong_value
    reason: Wrong values.
  - op: Pow
    when: single_last and exponent_dtype == 'int64' and large_result
    verdict: wrong_value
    reason: 'Wrong values: 16 of 87 values differ; at (0, 2) expected 1073807361, got 1073807360 for int32 (3, 29).'
  - op: Sign
    when: dtype == 'float64' and pattern == 'any_magnitude'
    verdict: wrong_value
    reason: 'Wrong values: float64 (1, 1) = [[0]] for float64 (1, 1) = [[-1]].'
  - op: Sin
    when: dtype != 'float16' and has_negative and pattern in ['any_magnitude', 'largest', 'whole_limit']
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: Tan
    when: dtype != 'float16' and pattern in ['any_magnitude', 'largest', 'whole_limit']
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: Tanh
    when: not finite
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: ScatterND
    verdict: wrong_value
    reason: Wrong values in some calls only (flaky).
    flaky: true
  - op: Einsum
    when: not implicit and output_rank == 0 and terms % 2 == 0
    verdict: crash
    reason: it died of SIGSEGV
  - op: Einsum
    when: rank >= 2 and implicit and not sums
    verdict: crash
    reason: it died of SIGSEGV
  - op: Einsum
    verdict: crash
    reason: it died of SIGABRT
    flaky: true
  - op: Einsum
    when: implicit and output_rank >= 1
    verdict: wrong_shape
    reason: 'Wrong shape: float32 () = 0 for float32 (3,) = [-1, 3, -2].'
  - op: Einsum
    when: rank == 4 and output_rank == 1
    verdict: wrong_value
    reason: 'Wrong values: float32 (2,) = [5, 21] for float32 (2,) = [-3, 0].'
  - op: Einsum
    when: empty_operand
    verdict: refused
    reason: "error: > Einsum: input with no subscript labels must be a scalar (expected: 'total(input_dims) == (size_t)1'), where 'total(input_dims)' is 0 > must be equal to > '(size_t)1' is 1"
  - op: Einsum
    when: operands == 1 and sums and transposes
    verdict: refused
    reason: 'error: (-209:Sizes of input arguments do not match) Requested and source matrices have different count of elements'
  - op: Einsum
    when: upper_case
    verdict: refused
    reason: 'error: Einsum operands can not be broadcasted.Check input shapes/equation passed.Input shape of operand [0] is incompatible in the dimension [0].'
  - op: Einsum
    when: rank <= 3 and operands >= 2 and lone_sum
    verdict: refused
    reason: "error: > : 'axis >= -dims && axis <= dims' where 'axis' is 3"
  - op: Einsum
    when: implicit and output_rank >= 1
    verdict: refused
    reason: "error: > : 'axis >= -dims && axis <= dims' where 'axis' is 5"
  - op: Einsum
    when: equation == '...cbz->z...'
    verdict: refused
    reason: 'error: (-209:Sizes of input arguments do not match) Requested and source matrices have different count of elements'
  - op: Gemm
    when: transB and not single_row and rows <= 2
    verdict: crash
    reason: it died of SIGFPE
  - op: MatMul
    when: dtype == 'float32' and right_rank != 2 and constant_right and batch > 16 and open_sizes
    verdict: crash
    reason: it died of SIGSEGV (in run 2 of 2)
  - op: MatMul
    when: not integer and empty and right_rank == 2 and constant_right
    verdict: refused
    reason: "error: > DNN/Gemm: constant B is not pre-packed (expected: 'packed_B.size() > static_cast<size_t>(0)'), where 'packed_B.size()' is 0 > must be greater than > 'static_cast<size_t>(0)' is 0"
  - op: GroupNormalization
    when: pattern in ['inf', 'large_mean', 'minus_inf']
    verdict: wrong_value
    reason: 'Wrong values: 90 of 144 values differ; at (0, 0, 0, 0) expected nan, got -inf for float32 (2, 12, 2, 3).'
  - op: GroupNormalization
    when: dtype != 'float16' and pattern in ['large_mean', 'square_limit']
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Hardmax
    when: long_axis and pattern == 'minus_inf_rows'
    verdict: wrong_value
    reason: 'Wrong values: 5 of 804 values differ; at (2, 0) expected 1, got 0 for float32 (12, 67).'
  - op: InstanceNormalization
    when: pattern in ['inf', 'large_mean', 'minus_inf']
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float32 (1, 1, 2) = [[[nan, inf]]] for float32 (1, 1, 2) = [[[nan, nan]]].'
    cpu_dependent: true
  - op: LRN
    when: several_channels and pattern == 'nan'
    verdict: wrong_value
    reason: Wrong values.
  - op: LayerNormalization
    when: pattern in ['equal', 'large_mean', 'square_limit']
    verdict: imprecise
    reason: 'Imprecise: 57 of 185 values differ; at (15, 3) expected 1.33698077, got 1.36237717 for float32 (37, 5).'
    cpu_dependent: true
  - op: LpNormalization
    when: dtype == 'float32' and pattern == 'square_underflow'
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: LpNormalization
    when: dtype == 'float32' and pattern in ['largest', 'smallest', 'square_limit']
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: RMSNormalization
    when: not unit_axis and pattern == 'nan'
    verdict: wrong_value
    reason: Wrong values.
  - op: RMSNormalization
    when: dtype == 'float32' and length >= 98304
    verdict: imprecise
    reason: 'Imprecise: 98304 of 98304 values differ; at (0, 93336) expected -1.99923478, got -1.99909425 for float32 (1, 98304).'
    cpu_dependent: true
  - op: Pad
    when: rank >= 6
    verdict: refused
    reason: 'error: (-215:Assertion failed) ndims <= PAD_MAX_DIMS'
  - op: MaxPool
    when: dtype in ['float32', 'float64'] and auto_pad != 'VALID' and not pointwise and lowest_wins
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 2) = [[[-inf, -3.402823e+38]]] for float32 (1, 1, 2) = [[[-inf, -inf]]].'
  - op: MaxPool
    when: not asymmetric_pads and not indices and pattern == 'nan'
    verdict: wrong_value
    reason: Wrong values.
  - op: MaxPool
    when: folded
    verdict: refused
    reason: 'error: (-215:Assertion failed) cs.inpshape.layout == DATA_LAYOUT_BLOCK'
  - op: QuantizeLinear
    when: shifted and pattern in ['inf', 'minus_inf', 'whole_limit']
    verdict: wrong_value
    reason: 'Wrong values: int16 (2, 1, 1) = [[[32767]], [[4]]] for int16 (2, 1, 1) = [[[-32768]], [[4]]].'
  - op: GRU
    when: not has_initial_state and batch % 2 == 0 and run >= 2
    verdict: refused
    reason: "error: > Initial hidden state blob has incorrect dimensions (expected: 'h0.rows == expectedRows'), where 'h0.rows' is 1 > must be equal to > 'expectedRows' is 12 (in run 2 of 4)"
  - op: RNN
    when: not returns_sequence and run == 2
    verdict: wrong_value
    reason: Wrong values.
  - op: CumProd
    when: length == 0
    verdict: crash
    reason: it died of SIGSEGV
  - op: CumSum
    when: length == 0
    verdict: crash
    reason: it died of SIGSEGV
  - op: CumSum
    when: dtype == 'float32' and not has_negative and first_axis
    verdict: imprecise
    reason: 'Imprecise: 1018 of 11264 values differ; at (11263,) expected 7884.79987, got 7885.65527 for float32 (11264,).'
    cpu_dependent: true
  - op: ReduceL2
    when: dtype == 'float32' and pattern in ['square_limit', 'square_underflow']
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: ReduceMax
    when: rank >= 2 and pattern == 'nan'
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1) = [[[1.454268]]] for float32 (1, 1, 1) = [[[nan]]].'
  - op: ReduceMin
    when: rank >= 2 and pattern == 'nan'
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1) = [[[-1.81903]]] for float32 (1, 1, 1) = [[[nan]]].'
  - op: ReduceProd
    when: integer and not has_negative and reduced_axes == 1 and length >= 34
    verdict: wrong_value
    reason: 'Wrong values: int64 (1, 1) = [[16677181699666568]] for int64 (1, 1) = [[16677181699666569]].'
  - op: ReduceSum
    when: length > 2097152
    verdict: imprecise
    reason: 'Imprecise: float32 (1,) = [2099044] for float32 (1,) = [2100012].'
    cpu_dependent: true
  - op: ReduceSumSquare
    when: dtype != 'float16' and pattern == 'square_underflow'
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: TopK
    when: not takes_one and pattern == 'nan'
    verdict: wrong_value
    reason: It behaves as sorted=0.
  - op: Resize
    when: mode != 'nearest' and on_boundary
    verdict: imprecise
    reason: 'Imprecise: 26 of 96 values differ; at (0, 0, 5, 0) expected 13, got 0 for float32 (1, 2, 6, 8).'
    cpu_dependent: true
  - op: Reshape
    when: empty_output and output_rank == 3
    verdict: refused
    reason: 'error: (-5:Bad argument) reshape: the number of elements does not match: 1 vs 0'
  - op: Reshape
    when: rank == 2 and empty
    verdict: refused
    reason: 'error: (-5:Bad argument) reshape: the number of elements does not match: 16777217 vs 0'
  - op: GlobalAveragePool
    when: dtype == 'float32' and not has_negative and cells > 65536
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1) = [[[0.6995469]]] for float32 (1, 1, 1) = [[[0.7]]].'
    cpu_dependent: true
  - op: GlobalMaxPool
    when: dtype == 'float32' and pattern == 'minus_inf_rows'
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 1) = [[[[-3.402823e+38]]]] for float32 (1, 1, 1, 1) = [[[[-inf]]]].'
  - op: Loop
    when: carried == 0
    verdict: wrong_shape
    reason: A scan output gets further axes.
  - op: Loop
    when: carried >= 1
    verdict: refused
    reason: 'error: (-215:Assertion failed) fromBuf >= 0'
  - op: Loop
    when: no_trip
    verdict: refused
    reason: It returns None for an empty scan output.
  - op: Scan
    when: no_trip
    verdict: refused
    reason: It returns None for an empty scan output.
  - op: com.microsoft.Attention
    when: qkv_hidden_sizes is None
    verdict: refused
    reason: It needs qkv_hidden_sizes, which is optional.
  - op: com.microsoft.Attention
    when: invalid == 'hidden_sizes_match_weights'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks hidden_sizes_match_weights.
  - op: com.microsoft.GroupQueryAttention
    when: not causal
    verdict: wrong_value
    reason: It ignores causal.
  - op: com.microsoft.GroupQueryAttention
    when: qk_output == 2
    verdict: wrong_value
    reason: It behaves as qk_output=1.
  - op: com.microsoft.GroupQueryAttention
    when: smooth_softmax == 1
    verdict: wrong_value
    reason: It ignores smooth_softmax.
  - op: com.microsoft.GroupQueryAttention
    when: earlier_tokens and not spare_rows
    verdict: refused
    reason: It takes a past of a fixed length for a buffer that must also hold the new tokens.
  - op: com.microsoft.GroupQueryAttention
    when: no_new_keys
    verdict: refused
    reason: It needs a new key for each query.
  - op: com.microsoft.GroupQueryAttention
    when: padded_queries
    verdict: refused
    reason: It takes no padding in a first prompt.
  - op: com.microsoft.GroupQueryAttention
    when: invalid == 'window_is_causal'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks window_is_causal.
  - op: com.microsoft.MultiHeadAttention
    when: key_rank in [None, 5]
    verdict: refused
    reason: It takes no packed keys and values.
  - op: com.microsoft.MultiHeadAttention
    when: key_rank == 4
    verdict: refused
    reason: It takes no keys and values of four axes.
  - op: com.microsoft.RotaryEmbedding
    when: 'true'
    verdict: refused
    reason: It reads the node as ONNX's RotaryEmbedding, whose inputs have another order.
  - op: SimplifiedLayerNormalization
    when: not unit_axis and pattern == 'nan'
    verdict: wrong_value
    reason: A NaN does not spread over its row.
  - op: SimplifiedLayerNormalization
    when: pattern == 'square_limit'
    verdict: imprecise
    reason: The squares overflow, although the result is in range.
  - op: com.microsoft.Gelu
    when: dtype == 'float64' and large_values
    verdict: wrong_value
    reason: Values beyond the range of float32 give infinity.
  - op: com.microsoft.SkipSimplifiedLayerNormalization
    when: pattern == 'nan'
    verdict: wrong_value
    reason: A NaN does not spread over its row.
  - op: com.microsoft.SkipSimplifiedLayerNormalization
    when: not epsilon_written
    verdict: [imprecise, wrong_value]
    reason: Its default epsilon is 1e-5, and not 1e-12.
  - op: com.microsoft.SkipSimplifiedLayerNormalization
    when: invalid == 'skip_matches_input'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks skip_matches_input.
  - op: com.microsoft.SkipSimplifiedLayerNormalization
    when: dtype == 'float32' and pattern == 'square_limit'
    verdict: imprecise
    reason: The squares overflow, although the result is in range.
  - op: com.microsoft.MatMulNBits
    when: not constant_right
    verdict: refused
    reason: "It takes only constant weights and scales."
  - op: com.microsoft.MatMulNBits
    when: omitted
    verdict: refused
    reason: "It refuses empty weights."
  - op: com.microsoft.MatMulNBits
    when: invalid == 'block_size_power_of_two'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks block_size_power_of_two.
  - op: Selu
    when: dtype == 'float64' and large_values
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (1, 1) = [[inf]] for float64 (1, 1) = [[4.722095035771288e+307]].'
  - op: Attention
    when: "'not_finite' in unusual"
    verdict: wrong_value
    reason: Wrong values.
  - op: RotaryEmbedding
    when: not has_positions
    verdict: refused
    reason: "error: > RotaryEmbeddingLayer: at least three inputs are required: 'inputs.size() >= 3' must be 'true'"
  - op: Clip
    when: "'large_integers' in unusual and dtype in ['int64', 'uint64'] and has_zero"
    verdict: wrong_value
    reason: Wrong values.
  - op: Cosh
    when: dtype == 'float32' and large_values
    verdict: wrong_value
    reason: Wrong values.
  - op: Floor
    when: dtype == 'float64' and large_values
    verdict: imprecise
    reason: Imprecise.
  - op: Pow
    when: "'not_finite' in unusual and large_values and negative_last"
    verdict: wrong_value
    reason: Wrong values.
  - op: Round
    when: dtype == 'float64' and large_values
    verdict: imprecise
    reason: Imprecise.
  - op: OneHot
    when: rank == 2 and depth_dtype == 'float32' and not negative_indices
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 1, 5) = [[[0, 0, 0, 0, 0]]] for float32 (1, 1, 4) = [[[0, 0, 0, 0]]].'
  - op: OneHot
    when: index_dtype == 'float32' and constant_depth
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 4) = [[0, 1, 0, 0]] for float32 (1, 4) = [[1, 0, 0, 0]].'
  - op: OneHot
    when: "'large_integers' in unusual and dtype == 'int64'"
    verdict: wrong_value
    reason: Wrong values.
  - op: Slice
    when: "'large_integers' in unusual and rank >= 3 and not empty_output and strided and not unsorted_axes"
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (0, 2, 2) for float32 (1, 2, 2) = [[[1, 2], [3, 4]]].'
  - op: Einsum
    when: batch_letter and upper_case
    verdict: crash
    reason: it died of SIGSEGV
  - op: Einsum
    when: diagonal
    verdict: refused
    reason: 'error: Output shape does not match with calculated shape'
  - op: Einsum
    when: operands >= 2 and lone_sum and not scalar_operand
    verdict: refused
    reason: "error: > Ranks of pair-wise operands must be equal (expected: 'leftRank == rightRank'), where 'leftRank' is 5 > must be equal to > 'rightRank' is 6"
  - op: Einsum
    when: rank != 3 and operands == 2 and not batch_letter and inner_ellipsis
    verdict: refused
    reason: 'error: (-215:Assertion failed) idx < (size_t)(dims > 0 ? dims : 1)'
  - op: Einsum
    verdict: refused
    reason: 'error: Output shape does not match with calculated shape'
    flaky: true
  - op: MatMul
    when: terms >= 49152
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: com.microsoft.Attention
    when: unidirectional and not single_query
    verdict: wrong_value
    reason: It ignores unidirectional.
  - op: com.microsoft.Attention
    when: scale == 0.30000001192092896 and not single_query
    verdict: wrong_value
    reason: Wrong values.
  - op: com.microsoft.Attention
    when: has_attention_bias
    verdict: refused
    reason: "error: > DNN/Attention: at most four inputs are supported (data, weight, bias, mask) (expected: 'num_inputs <= 4'), where 'num_inputs' is 6 > must be less than or equal to > '4' is 4"
  - op: com.microsoft.Attention
    when: has_past
    verdict: refused
    reason: "error: > DNN/Attention: at most four inputs are supported (data, weight, bias, mask) (expected: 'num_inputs <= 4'), where 'num_inputs' is 5 > must be less than or equal to > '4' is 4"
  - op: InstanceNormalization
    when: dtype == 'float32' and pattern == 'square_limit'
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 2) = [[[1.341658, 1.341658]]] for float32 (1, 1, 2) = [[[-0.6288362, 3.312152]]].'
    cpu_dependent: true
  - op: LRN
    when: pattern == 'thousands'
    verdict: imprecise
    reason: 'Imprecise: 1 of 75 values differ; at (0, 4, 0, 12) expected -0.0334725547, got -0.0334718749 for float32 (1, 5, 1, 15).'
    cpu_dependent: true
  - op: LayerNormalization
    when: not negative_axis
    verdict: wrong_value
    reason: Wrong values.
  - op: LayerNormalization
    when: "'not_finite' in unusual"
    verdict: wrong_value
    reason: 'Wrong values: float32 (2, 1) = [[nan], [inf]] for float32 (2, 1) = [[nan], [nan]].'
  - op: RMSNormalization
    when: pattern in ['equal', 'square_limit']
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1) = [[0], [-0.0]] for float32 (2, 1) = [[0.8327712], [-1.058873e-07]].'
    cpu_dependent: true
  - op: Pad
    when: dtype in ['int8', 'uint16'] and rank in [1, 3, 4] and mode == 'constant' and nonzero_value
    verdict: wrong_value
    reason: 'Wrong values: uint16 (2,) = [17571, 255] for uint16 (2,) = [17571, 65535].'
  - op: AveragePool
    when: height > 512
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1, 1) = [[[[0.7018411]]]] for float32 (1, 1, 1, 1) = [[[[0.7]]]].'
    cpu_dependent: true
  - op: LSTM
    when: hidden_size in [3, 5, 17] and width <= 4
    verdict: refused
    reason: 'error: (-215:Assertion failed) outShapes.size() == outTypes.size()'
  - op: ReduceMean
    when: dtype == 'float32' and pattern == 'largest'
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1) = [[-inf]] for float32 (1, 1) = [[-2.126765e+38]].'
    cpu_dependent: true
  - op: ReduceSumSquare
    when: length >= 1048576
    verdict: imprecise
    reason: 'Imprecise: float32 (1,) = [513917.8] for float32 (1,) = [513802.2].'
    cpu_dependent: true
  - op: Resize
    when: dtype == 'int64' and antialias
    verdict:
      - wrong_value
      - imprecise
    reason: It ignores exclude_outside.
  - op: Resize
    when: dtype == 'float64'
    verdict: wrong_value
    reason: Wrong values.
  - op: Resize
    when: "'large_integers' in unusual and dtype == 'uint64'"
    verdict: wrong_value
    reason: Wrong values.
  - op: Resize
    when: coordinate_transformation_mode == 'half_pixel' and mode == 'linear' and whole_scales
    verdict: imprecise
    reason: 'Imprecise: 1 of 96 values differ; at (0, 1, 0, 7) expected -0.317107737, got -0.317106128 for float32 (1, 2, 6, 8).'
    cpu_dependent: true
  - op: Trilu
    when: "'large_integers' in unusual and diagonal in [-9223372036854775808, -4294967297, 2147483647, 4294967297, 9223372036854775807]"
    verdict: wrong_value
    reason: Wrong values.
  - op: GlobalAveragePool
    when: dtype == 'float32' and pattern in ['equal', 'largest']
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1) = [[[-inf]]] for float32 (1, 1, 1) = [[[-2.126765e+38]]].'
    cpu_dependent: true
unsupported_versions: ">=5.1.0"
unsupported:
  Celu: dtype == 'bfloat16'
  Dropout: dtype in ['bfloat16', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz']
  Elu: dtype == 'bfloat16'
  GeGLU: true
  Gelu: dtype == 'bfloat16'
  HardSigmoid: dtype == 'bfloat16'
  HardSwish: dtype == 'bfloat16'
  LeakyRelu: dtype == 'bfloat16'
  Mish: dtype == 'bfloat16'
  PRelu:
    - dtype == 'bfloat16'
    - integer and ranks_differ and constant_last and columns > 4
  Relu: dtype in ['bfloat16', 'int16', 'int32', 'int64', 'int8']
  Selu: dtype == 'bfloat16'
  Shrink: integer
  Sigmoid: dtype == 'bfloat16'
  Softplus: dtype == 'bfloat16'
  Softsign: dtype == 'bfloat16'
  SwiGLU: true
  Swish: dtype == 'bfloat16'
  ThresholdedRelu: dtype == 'bfloat16'
  Attention:
    - short_mask
    - dtype in ['bfloat16', 'float64']
  CausalConvWithState:
    - dtype == 'bfloat16'
    - case in ['CausalConvWithState-v27-float32-2x3x5-392f5ba35f']
  LinearAttention: dtype == 'bfloat16'
  RotaryEmbedding: dtype == 'bfloat16'
  Conv: dtype in ['bfloat16', 'float64']
  ConvInteger: false
  ConvTranspose: dtype == 'bfloat16'
  QLinearConv: false
  Abs: dtype == 'bfloat16'
  Acos: dtype == 'bfloat16'
  Acosh: dtype == 'bfloat16'
  Add: dtype == 'bfloat16'
  Asin: dtype == 'bfloat16'
  Asinh: dtype == 'bfloat16'
  Atan: dtype == 'bfloat16'
  Atanh: dtype == 'bfloat16'
  Ceil: dtype == 'bfloat16'
  Clip:
    - dtype in ['bfloat16', 'uint32', 'uint64'] and not has_min
    - dtype == 'bfloat16'
    - dtype in ['uint32', 'uint64'] and not has_max
  Cos: dtype == 'bfloat16'
  Cosh: dtype == 'bfloat16'
  Div: dtype == 'bfloat16'
  Erf: dtype == 'bfloat16'
  Exp: dtype == 'bfloat16'
  Expm1: true
  Floor: dtype == 'bfloat16'
  Log: dtype == 'bfloat16'
  Log1p: true
  Max: dtype == 'bfloat16'
  Mean: dtype == 'bfloat16'
  Min: dtype == 'bfloat16'
  Mod: dtype == 'bfloat16'
  Mul: dtype == 'bfloat16'
  Neg: dtype in ['bfloat16', 'int16', 'int8']
  Pow:
    - dtype == 'bfloat16'
    - exponent_dtype == 'bfloat16'
  Reciprocal: dtype == 'bfloat16'
  Round: dtype == 'bfloat16'
  Sign: dtype == 'bfloat16'
  Sin: dtype == 'bfloat16'
  Sinh: dtype == 'bfloat16'
  Sqrt: dtype == 'bfloat16'
  Sub: dtype == 'bfloat16'
  Sum: dtype == 'bfloat16'
  Tan: dtype == 'bfloat16'
  Tanh: dtype == 'bfloat16'
  Compress: dtype == 'bfloat16'
  Gather: dtype == 'bfloat16'
  GatherElements: dtype == 'bfloat16'
  GatherND: dtype == 'bfloat16'
  OneHot: dtype in ['bfloat16', 'bool', 'uint32', 'uint64']
  Scatter: false
  ScatterElements: dtype == 'bfloat16'
  ScatterND: dtype == 'bfloat16'
  Slice: dtype == 'bfloat16'
  TensorScatter: true
  Unique: dtype in ['bfloat16', 'bool']
  DepthToSpace: dtype in ['bfloat16', 'bool', 'int16', 'int32', 'uint16', 'uint32', 'uint64']
  SpaceToDepth: dtype in ['bfloat16', 'bool', 'int16', 'int32', 'uint16', 'uint32', 'uint64']
  Det: dtype == 'bfloat16'
  Einsum:
    - dtype == 'bfloat16'
    - integer and not upper_case
    - integer and sums
  Gemm:
    - integer
    - dtype == 'bfloat16'
  GroupedMatMul: true
  MatMul: dtype == 'bfloat16'
  And: false
  BitShift: dtype == 'uint64' and has_zero
  BitwiseAnd: false
  BitwiseNot: false
  BitwiseOr: false
  BitwiseXor: false
  Equal: dtype in ['bfloat16', 'bool']
  Greater: dtype == 'bfloat16'
  GreaterOrEqual: dtype == 'bfloat16'
  IsInf:
    - dtype in ['bfloat16', 'float8_e4m3fn', 'float8_e4m3fnuz']
    - dtype in ['float8_e5m2', 'float8_e5m2fnuz']
    - not detect_negative and not detect_positive
  IsNaN: dtype in ['bfloat16', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz']
  Less: dtype == 'bfloat16'
  LessOrEqual: dtype == 'bfloat16'
  Not: false
  Or: false
  Where: dtype in ['bfloat16', 'bool']
  Xor: false
  BatchNormalization:
    - dtype == 'bfloat16'
    - dtype == 'float64' and not mixed_types
  GroupNormalization: dtype == 'bfloat16'
  Hardmax: dtype == 'bfloat16'
  InstanceNormalization: dtype == 'bfloat16'
  LRN: dtype == 'bfloat16'
  LayerNormalization: dtype == 'bfloat16'
  LogSoftmax: dtype in ['bfloat16', 'float64']
  LpNormalization: dtype == 'bfloat16'
  MeanVarianceNormalization: true
  NegativeLogLikelihoodLoss: dtype == 'bfloat16'
  RMSNormalization: dtype == 'bfloat16'
  Softmax: dtype in ['bfloat16', 'float64']
  SoftmaxCrossEntropyLoss: dtype == 'bfloat16'
  Pad:
    - dtype == 'bfloat16'
    - dtype == 'float4_e2m1fn'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
    - dtype == 'float8_e8m0fnu'
    - dtype == 'int2'
    - dtype == 'int4'
    - dtype == 'uint2'
    - dtype == 'uint4'
    - dtype == 'uint64' and has_value
  AveragePool: dtype in ['bfloat16', 'float64']
  LpPool: dtype in ['bfloat16', 'float64']
  MaxPool:
    - rank != 2 and second_output
    - dtype == 'bfloat16'
  BitCast:
    - dtype == 'bfloat16'
    - to == 'float8_e5m2'
  Cast:
    - to != 'float16' and to != 'bool' and to != 'float64' and to != 'float32' and not to_integer
    - dtype == 'bfloat16'
    - dtype != 'float16' and dtype != 'float64' and dtype != 'float32' and not integer and has_negative
    - opset >= 24 and dtype == 'float32' and to_integer
    - dtype == 'float8_e8m0fnu'
    - to == 'uint32'
    - to == 'uint64'
    - opset >= 24 and dtype in ['int2', 'int4', 'int8', 'uint2', 'uint4']
  CastLike:
    - to_dtype != 'float16' and to_dtype != 'bool' and to_dtype != 'float64' and to_dtype != 'float32' and not to_integer
    - dtype != 'bool' and dtype != 'float16' and dtype != 'float64' and dtype != 'float32' and not integer
    - opset >= 21 and dtype == 'float32' and to_integer
    - to_dtype == 'int4'
    - to_dtype == 'uint32'
    - to_dtype == 'uint4'
    - to_dtype == 'uint64'
    - dtype in ['int2', 'int4', 'uint2', 'uint4']
  DequantizeLinear:
    - scale_dtype == 'bfloat16' and not shifted
    - not integer
    - dtype == 'int4'
    - dtype == 'uint4'
    - dtype == 'int2'
    - dtype == 'uint2'
    - dtype == 'uint8' and scale_dtype == 'bfloat16'
  DequantizePacked: true
  DynamicQuantizeLinear: false
  MatMulInteger: false
  Pack: true
  QLinearMatMul: dtype == 'float8_e4m3fn'
  QuantizeLinear:
    - code_dtype != 'uint8' and code_dtype != 'int16' and code_dtype != 'int8' and code_dtype != 'uint16'
    - dtype in ['bfloat16', 'int32']
  Unpack: true
  GRU:
    - has_activations
    - layout
    - dtype == 'bfloat16'
  LSTM:
    - activation == 'HardSigmoid'
    - dtype == 'bfloat16'
    - activation == 'LeakyRelu'
    - hidden_size in [3, 22] and has_activations
    - direction == 'reverse' and activation == 'Relu'
    - activation == 'Sigmoid' and has_peepholes
  RNN:
    - dtype in ['bfloat16', 'float64']
    - activation != 'Relu' and activation != 'Tanh' and activation != 'Sigmoid' and has_activations
    - mixed_activations and not has_lengths
  ArgMax: dtype == 'bfloat16'
  ArgMin: dtype == 'bfloat16'
  CumProd: dtype == 'bfloat16'
  CumSum: dtype == 'bfloat16'
  LogCumSumExp: true
  ReduceL1: dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceL2: dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceLogSum: dtype == 'bfloat16'
  ReduceLogSumExp: dtype == 'bfloat16'
  ReduceMax: dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceMean: dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceMin: dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceProd: dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceSum: dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceSumSquare: dtype in ['bfloat16', 'uint32', 'uint64']
  TopK: dtype == 'bfloat16'
  Resize:
    - dtype == 'bfloat16'
    - opset == 11 and dtype in ['int16', 'int32', 'uint16'] and rank == 4 and mode != 'nearest' and not same_shape
    - dtype == 'int32' and empty
    - dtype in ['int32', 'uint16'] and rank == 4 and scaled_to_same_size
    - dtype in ['int32', 'uint16', 'uint64'] and rank >= 4 and mode != 'nearest' and scaled_to_same_size and not same_shape
    - case in ['Resize-v19-int32-1x2x6x4-antialias-linear-809231a9d5', 'Resize-v19-int32-1x2x6x8-antialias-cubic-b85cfeb42a', 'Resize-v19-int32-1x2x6x8-antialias-exclude_outside-linear-c8a20f4a56', 'Resize-v19-int32-1x2x6x4-antialias-exclude_outside-linear-1586dab78e', 'Resize-v19-int32-1x2x4x12-antialias-exclude_outside-linear-7fe2d59a5b', 'Resize-v19-int32-1x2x4x2-antialias-exclude_outside-linear-46c37263a6', 'Resize-v19-int32-1x2x7x9-antialias-exclude_outside-linear-b23777a09b', 'Resize-v19-int32-1x2x7x5-antialias-exclude_outside-linear-7103f1ad18', 'Resize-v19-int32-1x2x5x9-antialias-exclude_outside-linear-9b40290932', 'Resize-v19-int32-1x2x5x3-antialias-exclude_outside-linear-56cf717ec7', 'Resize-v19-int32-1x2x4x6-antialias-exclude_outside-linear-0893ea5230', 'Resize-v19-int32-1x2x4x4-antialias-exclude_outside-linear-531b9fde36', 'Resize-v19-int32-1x2x4x1-antialias-exclude_outside-linear-835784d1e5']
    - case in ['Resize-v19-int32-1x2x4x20-antialias-exclude_outside-linear-6e5629cf8e', 'Resize-v19-int32-1x2x4x14-antialias-exclude_outside-linear-73f2ea7d75', 'Resize-v19-int32-1x2x4x14-antialias-exclude_outside-linear-d2dcbad766', 'Resize-v19-int32-1x2x4x4-antialias-exclude_outside-linear-d8d4e64ec1', 'Resize-v19-int32-2x1x5x9-axes2x3-tf_crop_and_resize-cubic_coeff_am0.5-not_larger-cubic-0efb6ceb84', 'Resize-v18-int32-1x4x8x2-axes2x1-tf_crop_and_resize-not_smaller-cubic-deb4d8ffcc', 'Resize-v18-int32-1x6x4x2-antialias-axes1x2-tf_crop_and_resize-exclude_outside-extrapolation_value37-linear-bc6ec63342', 'Resize-v19-int32-1x5x3x2-antialias-axes2x1-tf_crop_and_resize-cubic_coeff_am1.25-exclude_outside-extrapolation_value37-cubic-3c23be784a', 'Resize-v18-int32-1x2x7x9-axes3x2-tf_crop_and_resize-cubic_coeff_am1.25-exclude_outside-extrapolation_value37-not_larger-cubic-34bd580b40', 'Resize-v19-int32-1x7x5x2-antialias-axesm3xm2-tf_crop_and_resize-exclude_outside-cubic-8cd7e65d9a', 'Resize-v18-int32-2x1x4x1-antialias-axes2x3-tf_crop_and_resize-cubic_coeff_am1.25-exclude_outside-extrapolation_value37-not_smaller-cubic-6c0ee9d07c', 'Resize-v18-int32-2x1x6x4-axes3x2-tf_crop_and_resize-cubic_coeff_am0.5-exclude_outside-cubic-23087ee14a', 'Resize-v18-int32-2x1x4x32-axesm2xm1-tf_crop_and_resize-not_larger-linear-18f743379d']
    - case in ['Resize-v19-int32-2x1x4x12-antialias-tf_crop_and_resize-exclude_outside-linear-0332e07efd', 'Resize-v18-int32-2x1x2x7-antialias-axesm2xm1-asymmetric-cubic_coeff_am0.5-exclude_outside-not_smaller-cubic-72c469c166', 'Resize-v18-int32-2x1x4x14-axes3x2-cubic_coeff_am1.25-not_larger-cubic-9b571f2dea', 'Resize-v18-int32-1x6x8x2-antialias-axes2x1-align_corners-cubic_coeff_am1.25-exclude_outside-not_larger-cubic-a651bb817d', 'Resize-v18-int32-1x2x7x5-antialias-axesm2xm1-align_corners-exclude_outside-linear-1fd6cab3fc', 'Resize-v13-int32-1x1x3x5-cubic_coeff_am1.25-cubic-375a6d4b33', 'Resize-v18-int32-1x4x2x2-antialias-axes1x2-asymmetric-cubic_coeff_am1.25-cubic-28b896c6bc', 'Resize-v19-int32-1x1x2x4x4-antialias-axes2x3x4-pytorch_half_pixel-not_larger-cubic-b12de1a2e9', 'Resize-v18-int32-1x1x2x3x4-antialias-axes4x3x2-pytorch_half_pixel-exclude_outside-linear-08bd99e5fe', 'Resize-v19-int32-2x1x6x4-antialias-linear-bf980ac491', 'Resize-v18-int32-2x1x3x4-antialias-axes3x2-not_smaller-cubic-3a50d5b6ff', 'Resize-v19-int32-1x2x3x1-antialias-half_pixel_symmetric-linear-c4f785289b', 'Resize-v13-int32-2x1x4x12-tf_crop_and_resize-linear-3a8ce448fb']
    - case in ['Resize-v19-int32-1x2x5x3-antialias-axesm2xm1-tf_crop_and_resize-extrapolation_value37-linear-4738f414f6', 'Resize-v13-int32-1x1x3x3-align_corners-exclude_outside-cubic-b7e3f75e8a', 'Resize-v13-int32-1x2x3x4-tf_crop_and_resize-cubic_coeff_am0.5-cubic-e0cb312b87', 'Resize-v13-int16-1x2x4-asymmetric-exclude_outside-cubic-235f5c5994', 'Resize-v19-uint16-1x2x6x4-antialias-asymmetric-linear-c6e17f4d25', 'Resize-v11-bool-1x2x13-tf_half_pixel_for_nn-21a12836db', 'Resize-v19-int32-1x2x4x2-half_pixel_symmetric-cubic-38c6c9e5da', 'Resize-v13-uint16-2x1x4x8-tf_crop_and_resize-extrapolation_value37-cubic-0970e273cd', 'Resize-v13-int32-2x1x4x2-align_corners-cubic-50c755a185', 'Resize-v19-int32-1x2x3x4-antialias-half_pixel_symmetric-cubic-cd4a6796b2', 'Resize-v19-int32-1x2x6x8-antialias-asymmetric-cubic-bb7f10f0a4', 'Resize-v13-int32-1x2x4x4-cubic_coeff_am1.25-cubic-4c48d4a189', 'Resize-v19-int32-1x2x3x5-half_pixel_symmetric-cubic-138e1b01e3']
    - dtype in ['int16', 'uint16', 'uint32', 'uint64'] and has_mode and not outer_axes and not has_axes and roi_dtype == None
  Upsample: dtype in ['int32', 'uint32', 'uint64'] and rank == 4 and mode == 'nearest' and has_mode and constant_size
  Concat: dtype == 'bfloat16'
  Constant:
    - sparse
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
  ConstantOfShape:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
  Expand: dtype == 'bfloat16'
  EyeLike: dtype in ['bfloat16', 'uint32', 'uint64']
  Flatten:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
  Identity:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
  NonZero: dtype == 'bfloat16'
  Range: dtype == 'bfloat16'
  Reshape:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
  ReverseSequence: true
  Shape:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
  Size:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
  Split: dtype == 'bfloat16'
  Squeeze:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
  Tile: dtype == 'bfloat16'
  Transpose:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
  Trilu: dtype == 'bfloat16'
  Unsqueeze:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
  BlackmanWindow: output_datatype == 'bfloat16'
  DFT: dtype == 'bfloat16'
  HammingWindow: output_datatype == 'bfloat16'
  HannWindow: output_datatype == 'bfloat16'
  MelWeightMatrix: true
  STFT: true
  AffineGrid: dtype == 'bfloat16'
  CenterCropPad: dtype == 'bfloat16'
  Col2Im: true
  DeformConv: true
  GlobalAveragePool: dtype in ['bfloat16', 'float64']
  GlobalLpPool: true
  GlobalMaxPool: dtype in ['bfloat16', 'float64']
  GridSample:
    - dtype in ['bfloat16', 'bool', 'float64'] and rank >= 2
    - dtype in ['int32', 'int64']
    - rank == 3 and cubic
  MaxRoiPool: true
  MaxUnpool: dtype == 'bfloat16'
  NonMaxSuppression: false
  RoiAlign: dtype == 'bfloat16'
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
  If: result != 'tensor'
  Loop: state != 'tensors'
  Scan: false
  com.microsoft.Attention:
    - dtype == 'bfloat16'
    - width > 768
    - not constant_weights and head_size >= 16
    - key_length >= 8 and key_length <= 8
    - key_length <= 8 and batch > 2
    - width > 16 and width <= 31
  com.microsoft.GroupQueryAttention:
    - has_attention_bias
    - has_norms
    - packed_qkv
    - has_query_seqlens
    - has_positions
    - has_sink
    - dtype == 'bfloat16'
  com.microsoft.MultiHeadAttention:
    - mask_rank in [1, 3]
    - has_beams
    - dtype == 'bfloat16'
    - has_past and not empty_past and not open_sizes
  com.microsoft.RotaryEmbedding: dtype == 'bfloat16'
  SimplifiedLayerNormalization:
    - has_statistics
    - dtype == 'bfloat16'
  com.microsoft.BiasGelu: true
  com.microsoft.EmbedLayerNormalization: true
  com.microsoft.FastGelu: true
  com.microsoft.FusedMatMul: true
  com.microsoft.Gelu: dtype == 'bfloat16'
  com.microsoft.SkipLayerNormalization: true
  com.microsoft.SkipSimplifiedLayerNormalization:
    - has_statistics
    - dtype == 'bfloat16'
  com.microsoft.DynamicQuantizeMatMul: true
  com.microsoft.GatherBlockQuantized: true
  com.microsoft.MatMulIntegerToFloat: true
  com.microsoft.MatMulNBits:
    - zero_point_form != 'absent'
    - has_bias
    - bits == 2 and constant_right
    - reordered
    - dtype == 'bfloat16'
