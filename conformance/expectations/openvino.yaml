format: 1
engine: openvino
expectations:
  - op: Conv
    when: invalid == 'group_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks group_positive.
  - op: Conv
    when: invalid == 'kernel_shape_matches_filter'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_shape_matches_filter.
  - op: Conv
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: Conv
    when: invalid == 'pads_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_per_axis.
  - op: Conv
    when: dtype == 'float64'
    verdict: imprecise
    reason: It computes float64 in float32.
    cpu_dependent: true
  - op: ConvInteger
    when: group == 1 and strided and padded and pointwise
    verdict: wrong_shape
    reason: A pointwise 8-bit convolution mishandles its pads.
  - op: ConvInteger
    when: skips_x_zero_point
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support NullNode operation with dynamic rank. Operation name: NullNode"
  - op: ConvInteger
    when: invalid == 'group_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks group_positive.
  - op: ConvInteger
    when: invalid == 'kernel_shape_matches_filter'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_shape_matches_filter.
  - op: ConvInteger
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: ConvInteger
    when: invalid == 'pads_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_per_axis.
  - op: ConvTranspose
    when: padded and grouped and has_output_shape
    verdict:
      - wrong_value
      - imprecise
    reason: With output_shape, the padding is not that of the text's equations.
  - op: ConvTranspose
    when: auto_pad == 'SAME_UPPER' and padded and asymmetric_pads and has_output_shape
    verdict: wrong_value
    reason: With output_shape, the padding is not that of the text's equations.
  - op: ConvTranspose
    when: auto_pad == 'SAME_LOWER' and not strided and padded and pointwise and output_padded
    verdict: wrong_value
    reason: It ignores output_padding.
  - op: ConvTranspose
    when: invalid == 'group_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks group_positive.
  - op: ConvTranspose
    when: invalid == 'kernel_shape_matches_filter'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_shape_matches_filter.
  - op: ConvTranspose
    when: invalid == 'output_padding_below_stride'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks output_padding_below_stride.
  - op: ConvTranspose
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: ConvTranspose
    when: invalid == 'pads_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_per_axis.
  - op: ConvTranspose
    when: dtype == 'float64'
    verdict: imprecise
    reason: It computes float64 in float32.
    cpu_dependent: true
  - op: QLinearConv
    when: rank == 1 and asymmetric_pads and pointwise
    verdict: crash
    reason: A pointwise 8-bit convolution mishandles its pads.
    cpu_dependent: true
  - op: QLinearConv
    when: group == 1 and strided and padded and pointwise
    verdict: wrong_shape
    reason: A pointwise 8-bit convolution mishandles its pads.
  - op: QLinearConv
    when: w_offset_per_map
    verdict: refused
    reason: "RuntimeError: The number of dequantization scale elements '2' must match the input shape dimension '1 pointed to by the axis attribute: 1"
  - op: QLinearConv
    when: constant_filter and w_dtype == 'uint8' and x_offset and not w_offset
    verdict: refused
    reason: 'RuntimeError: No suitable implementations.This may indicate that the provided memory descriptors are not compatible with any implementation.'
  - op: QLinearConv
    when: invalid == 'group_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks group_positive.
  - op: QLinearConv
    when: invalid == 'kernel_shape_matches_filter'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_shape_matches_filter.
  - op: QLinearConv
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: QLinearConv
    when: invalid == 'pads_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_per_axis.
  - op: QLinearConv
    when: invalid == 'w_scale_scalar_or_per_map'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks w_scale_scalar_or_per_map.
  - op: QLinearConv
    when: invalid == 'w_zero_point_scalar_or_per_map'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks w_zero_point_scalar_or_per_map.
  - op: QLinearConv
    when: invalid == 'x_scale_scalar'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks x_scale_scalar.
  - op: QLinearConv
    when: invalid == 'x_zero_point_scalar'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks x_zero_point_scalar.
  - op: DepthToSpace
    when: dtype in ['float64', 'int64', 'uint64']
    verdict:
      - wrong_value
      - imprecise
    reason: 64-bit values pass through a 32-bit type.
  - op: SpaceToDepth
    when: blocksize >= 2 and mode == 'CRD' and several_channels
    verdict: wrong_value
    reason: It ignores mode.
  - op: SpaceToDepth
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: 64-bit values pass through a 32-bit type.
  - op: SpaceToDepth
    when: dtype == 'int64'
    verdict: wrong_value
    reason: 64-bit values pass through a 32-bit type.
  - op: SpaceToDepth
    when: dtype == 'uint64'
    verdict: wrong_value
    reason: 64-bit values pass through a 32-bit type.
  - op: SpaceToDepth
    when: invalid == 'mode_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks mode_known.
  - op: Pad
    when: dtype in ['float64', 'int64', 'uint64'] and not nothing_left
    verdict:
      - wrong_value
      - imprecise
    reason: 64-bit values pass through a 32-bit type.
  - op: Pad
    when: dtype in ['float64', 'int32', 'int64', 'uint32', 'uint64'] and pads_added and nonzero_value
    verdict:
      - wrong_value
      - imprecise
    reason: 64-bit values pass through a 32-bit type.
  - op: Pad
    when: mode == 'reflect' and empty
    verdict: refused
    reason: "RuntimeError: Shape inference input shapes {[0],[1],[1],[]} REFLECT padding mode requires that 'pads_begin[D]' and 'pads_end[D]' must be not greater than 'data_shape[D] - 1'."
  - op: Pad
    when: mode == 'reflect' and empty
    verdict: refused
    reason: "RuntimeError: Shape inference input shapes {{0},{1},{1},{}} REFLECT padding mode requires that 'pads_begin[D]' and 'pads_end[D]' must be not greater than 'data_shape[D] - 1'."
  - op: AveragePool
    when: count_include_pad and padded and last_window_overhangs
    verdict: wrong_value
    reason: It counts a window's overhang only if there are pads.
  - op: AveragePool
    when: empty
    verdict: refused
    reason: 'RuntimeError: Batch size is zero.'
  - op: AveragePool
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: AveragePool
    when: invalid == 'pads_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_per_axis.
  - op: AveragePool
    when: dtype == 'float64'
    verdict: imprecise
    reason: It computes float64 in float32.
    cpu_dependent: true
  - op: LpPool
    when: ceil_mode and not padded and not pointwise and cells_left_over
    verdict: wrong_value
    reason: It scales a window that overhangs as if it were whole.
  - op: LpPool
    when: empty
    verdict: refused
    reason: 'RuntimeError: Batch size is zero.'
  - op: LpPool
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: LpPool
    when: invalid == 'pads_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_per_axis.
  - op: LpPool
    when: dtype == 'float64'
    verdict: imprecise
    reason: It computes float64 in float32.
    cpu_dependent: true
  - op: MaxPool
    when: rank >= 2 and storage_order
    verdict:
      - wrong_shape
      - wrong_value
    reason: It transposes the tensor of indices, and not the order that they count in.
  - op: MaxPool
    when: opset == 22 and last_window_in_padding
    verdict: wrong_shape
    reason: It keeps the window that starts in the padding.
  - op: MaxPool
    when: pad_shortfall <= 1 and indices and lowest_wins
    verdict: wrong_value
    reason: Its indices are wrong where a window holds only the lowest value.
  - op: MaxPool
    when: dtype in ['bfloat16', 'float32', 'float64'] and lowest_wins
    verdict: wrong_value
    reason: The maximum of minus infinity is the lowest finite float.
  - op: MaxPool
    when: empty
    verdict: refused
    reason: 'RuntimeError: Batch size is zero.'
  - op: MaxPool
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: MaxPool
    when: invalid == 'pads_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_per_axis.
  - op: MaxPool
    when: invalid == 'storage_order_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks storage_order_known.
  - op: MaxPool
    when: dtype == 'float64'
    verdict: imprecise
    reason: It computes float64 in float32.
    cpu_dependent: true
  - op: Resize
    when: policy_changes_sizes
    verdict: wrong_shape
    reason: It ignores keep_aspect_ratio_policy.
  - op: Resize
    when: exclude_outside and not same_shape
    verdict:
      - wrong_value
      - imprecise
    reason: It ignores exclude_outside.
  - op: Resize
    when: antialias and shrinks
    verdict: wrong_value
    reason: It ignores antialias.
  - op: Resize
    when: dtype in ['int32', 'int64'] and mode == 'nearest'
    verdict: wrong_value
    reason: Integers pass through a 32-bit type.
  - op: Resize
    when: rank == 4 and mode == 'cubic' and outer_axes
    verdict: wrong_value
    reason: Wrong values.
  - op: Resize
    when: scaled_to_same_size
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Resize
    when: invalid == 'nearest_mode_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks nearest_mode_known.
  - op: Resize
    when: invalid == 'scales_or_sizes'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks scales_or_sizes.
  - op: Resize
    when: invalid == 'scales_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks scales_positive.
  - op: Resize
    when: float32_misses
    verdict: imprecise
    reason: Rounding in float32 tips a coordinate to the neighbouring cell.
    cpu_dependent: true
  - op: Resize
    when: dtype == 'float64' and mode == 'nearest'
    verdict: imprecise
    reason: It computes float64 in float32.
    cpu_dependent: true
  - op: Upsample
    when: mode == 'nearest' and fractional_size
    verdict: wrong_value
    reason: Wrong values.
  - op: Upsample
    when: dtype in ['int32', 'int64'] and mode == 'nearest'
    verdict: wrong_value
    reason: Integers pass through a 32-bit type.
  - op: Upsample
    when: scaled_to_same_size
    verdict: wrong_value
    reason: Wrong values.
  - op: Upsample
    when: invalid == 'scales_at_least_one'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks scales_at_least_one.
  - op: Upsample
    when: dtype == 'float64' and mode == 'nearest'
    verdict: imprecise
    reason: It computes float64 in float32.
    cpu_dependent: true
  - op: QLinearConv
    when: full_range and w_dtype == 'int8'
    verdict: wrong_value
    reason: Its 8-bit kernels for CPUs without VNNI lose large sums.
    cpu_dependent: true
  - op: Elu
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (2,) = [0, 3.402823e+38] for float64 (2,) = [-0.0, inf].'
  - op: Gelu
    when: dtype == 'float64' and not finite
    verdict: wrong_value
    reason: Wrong values.
  - op: HardSigmoid
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: HardSwish
    when: dtype == 'float64' and not finite
    verdict: wrong_value
    reason: 'Wrong values: float64 (3,) = [-0.0, 3.402823e+38, 3] for float64 (3,) = [nan, inf, 3].'
  - op: LeakyRelu
    when: dtype == 'float64' and not finite
    verdict: wrong_value
    reason: 'Wrong values: float64 (1,) = [-3.402823e+36] for float64 (1,) = [-inf].'
  - op: LeakyRelu
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Mish
    when: dtype == 'float64' and has_zero
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Mish
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: PRelu
    when: integer and large_values
    verdict: wrong_value
    reason: 'Wrong values: int64 (1, 1) = [[-4]] for int64 (1, 1) = [[-144115188075855876]].'
  - op: PRelu
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (1, 3) = [[nan, 3, -3.402823e+38]] for float64 (1, 3) = [[nan, 3, -inf]].'
  - op: PRelu
    when: invalid == 'broadcasts_to_input'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks broadcasts_to_input.
  - op: Relu
    when: dtype in ['float64', 'int32', 'int64']
    verdict: wrong_value
    reason: 'Wrong values: int64 () = 2037290880 for int64 () = 0.'
  - op: Relu
    when: dtype == 'float64' and finite
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Selu
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Shrink
    when: not finite
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 1, 1) = [[[[[nan]]]]] for float32 (1, 1, 1, 1, 1) = [[[[[-inf]]]]].'
  - op: Shrink
    when: dtype == 'float64' and lambd == 0.5 and not has_zero
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Sigmoid
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Softplus
    when: dtype == 'float64' and not finite
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (2,) = [nan, 3.402823e+38] for float64 (2,) = [nan, inf].'
  - op: Softplus
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Softplus
    when: dtype == 'float32' and not finite and has_zero
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Softplus
    when: dtype == 'float32' and rank >= 2 and large_values
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Softsign
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Swish
    when: dtype == 'float64' and rank >= 1 and not finite
    verdict: wrong_value
    reason: 'Wrong values: float64 (1,) = [3.402823e+38] for float64 (1,) = [inf].'
  - op: Swish
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: ThresholdedRelu
    when: not finite
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float32 (1, 1, 2, 1, 1) = [[[[[inf]], [[nan]]]]] for float32 (1, 1, 2, 1, 1) = [[[[[inf]], [[0]]]]].'
  - op: ThresholdedRelu
    when: dtype == 'float64' and not large_values and not tiny_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Attention
    when: left_window_size >= 0
    verdict: wrong_value
    reason: 'Wrong values: float32 (2, 1, 2, 1) = [[[[1], [1]]], [[[2], [2]]]] for float32 (2, 1, 2, 1) = [[[[1], [0]]], [[[2], [0]]]].'
  - op: Attention
    when: is_causal and has_past
    verdict: wrong_value
    reason: Wrong values.
  - op: Abs
    when: dtype in ['float64', 'int64', 'uint32', 'uint64'] and large_values
    verdict: wrong_value
    reason: 'Wrong values: int64 () = 958357723 for int64 () = 2078597899236712229.'
  - op: Abs
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 () = 3.402823e+38 for float64 () = inf.'
  - op: Acos
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Acosh
    when: dtype == 'float64' and not finite
    verdict: wrong_value
    reason: 'Wrong values: float64 (3,) = [89.41599, 89.41599, nan] for float64 (3,) = [inf, inf, nan].'
  - op: Acosh
    when: dtype == 'float64' and not tiny_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Add
    when: dtype in ['int64', 'uint64'] and large_values
    verdict: wrong_value
    reason: 'Wrong values: uint64 () = 18446744071562067972 for uint64 () = 288230376151711750.'
  - op: Add
    when: dtype == 'float64' and not finite
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (1, 1, 5) = [[[4, -3.402823e+38, -1, 2, -1]]] for float64 (1, 1, 5) = [[[4, -inf, -1, 2, -1]]].'
  - op: Add
    when: dtype == 'float64' and not has_zero and not large_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Asin
    when: dtype == 'float64' and not tiny_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Asinh
    when: not finite
    verdict: wrong_value
    reason: 'Wrong values: float64 (1,) = [89.41599] for float64 (1,) = [inf].'
  - op: Asinh
    when: dtype == 'float64' and not tiny_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Atan
    when: dtype == 'float64' and not tiny_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Atanh
    when: dtype == 'float64'
    verdict: wrong_value
    reason: 'Wrong values: float64 () = 3.402823e+38 for float64 () = inf.'
  - op: Atanh
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Ceil
    when: dtype == 'float64'
    verdict: wrong_value
    reason: 'Wrong values: float64 () = -3.402823e+38 for float64 () = -1.797693e+308.'
  - op: Clip
    when: dtype in ['float64', 'int64', 'uint32', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: uint32 (2,) = [0, 0] for uint32 (2,) = [4140887586, 3958880209].'
  - op: Clip
    when: dtype == 'float64' and not large_values and not crossed
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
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
    when: dtype in ['float64', 'int32', 'int64', 'uint32', 'uint64'] and large_values
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int32 (1, 1, 2) = [[[1073741824, 0]]] for int32 (1, 1, 2) = [[[1073741823, 0]]].'
  - op: Div
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 () = 1 for float64 () = nan.'
  - op: Erf
    when: dtype == 'float64' and not large_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Exp
    when: dtype == 'float64' and has_negative
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (2,) = [1.142007e+26, 0] for float64 (2,) = [1.142007e+26, 1.500786e-41].'
  - op: Exp
    when: not finite
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 1, 2) = [[[[[0.1353353, inf]]]]] for float32 (1, 1, 1, 1, 2) = [[[[[0.1353353, nan]]]]].'
  - op: Floor
    when: dtype == 'float64'
    verdict: wrong_value
    reason: 'Wrong values: float64 () = 3.402823e+38 for float64 () = 5.99231e+307.'
  - op: Log
    when: dtype == 'float64' and has_zero
    verdict: wrong_value
    reason: 'Wrong values: float64 (1,) = [-3.402823e+38] for float64 (1,) = [-inf].'
  - op: Log
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Max
    when: dtype in ['int64', 'uint32', 'uint64'] and large_values and count >= 2
    verdict: wrong_value
    reason: 'Wrong values: int64 () = 2147483647 for int64 () = 9223372036854775806.'
  - op: Max
    when: dtype == 'float64' and not finite and count >= 2
    verdict: wrong_value
    reason: 'Wrong values: float64 () = 3.402823e+38 for float64 () = inf.'
  - op: Max
    when: dtype == 'uint64' and first_broadcasts
    verdict: wrong_value
    reason: 'Wrong values: uint64 (1, 3) = [[2147483647, 1, 0]] for uint64 (1, 3) = [[18446744073709551614, 1, 0]].'
  - op: Max
    when: dtype == 'float64' and finite and not has_zero and not large_values and count >= 2
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Mean
    when: dtype in ['bfloat16', 'float64'] and not finite
    verdict: wrong_value
    reason: 'Wrong values: float64 (3, 1) = [[-3], [-3.402823e+38], [3.402823e+38]] for float64 (3, 1) = [[-3], [-inf], [inf]].'
  - op: Mean
    when: dtype == 'float64' and finite and count >= 3
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Mean
    when: dtype == 'float64' and finite and not has_zero and has_negative and not large_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Min
    when: dtype in ['float64', 'int64', 'uint32', 'uint64'] and has_zero and not negative_last and count >= 2
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (1, 1, 3) = [[[-0.0, -0.0, -3.402823e+38]]] for float64 (1, 1, 3) = [[[-0.0, -0.0, -inf]]].'
  - op: Min
    when: dtype == 'float64' and not finite and broadcasts and negative_last
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Min
    when: dtype == 'float64' and not has_zero and not large_values and count >= 2
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Mod
    when: "'large_integers' in unusual and not constant_first"
    verdict: wrong_value
    reason: 'Wrong values: uint64 (1, 1, 2) = [[[1, 1]]] for uint64 (1, 1, 2) = [[[1, 2]]].'
  - op: Mod
    when: not finite
    verdict: wrong_value
    reason: Wrong values.
  - op: Mod
    when: not fmod and not integer
    verdict: refused
    reason: 'RuntimeError: If the input type is floating point, then `fmod` attribute must be set to 1.'
  - op: Mod
    when: dtype == 'float64' and not has_zero
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Mul
    when: dtype in ['int64', 'uint64'] and large_values
    verdict: wrong_value
    reason: 'Wrong values: uint64 () = 0 for uint64 () = 288230376151711744.'
  - op: Mul
    when: dtype == 'float64' and not finite
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Mul
    when: dtype == 'float64' and not has_zero
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Neg
    when: dtype in ['float64', 'int64']
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int64 () = -961660771 for int64 () = -1739421718156527459.'
  - op: Pow
    when: large_result
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int32 () = 387420480 for int32 () = 387420489.'
  - op: Pow
    when: dtype == 'float64' and exponent_dtype != 'float32' and exponent_dtype != 'bfloat16' and exponent_dtype != 'float16'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Reciprocal
    when: dtype == 'float64' and rank >= 1
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (1,) = [-2.938736e-39] for float64 (1,) = [-0.0].'
  - op: Round
    when: dtype == 'float64'
    verdict: wrong_value
    reason: 'Wrong values: float64 (1,) = [3.402823e+38] for float64 (1,) = [1.797693e+308].'
  - op: Sign
    when: dtype in ['int64', 'uint32', 'uint64'] and large_values
    verdict: wrong_value
    reason: 'Wrong values: int64 (1, 1, 1, 1, 1) = [[[[[-1]]]]] for int64 (1, 1, 1, 1, 1) = [[[[[1]]]]].'
  - op: Sin
    when: dtype == 'float64' and not tiny_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Sinh
    when: dtype == 'float64' and not tiny_values
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 () = -3.402823e+38 for float64 () = -2.461729e+41.'
  - op: Sqrt
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Sub
    when: dtype in ['int64', 'int8', 'uint64'] and large_values
    verdict: wrong_value
    reason: 'Wrong values: int64 () = 2147483646 for int64 () = 0.'
  - op: Sub
    when: dtype == 'float64' and not finite
    verdict: wrong_value
    reason: 'Wrong values: float64 (1, 1, 1) = [[[-3.402823e+38]]] for float64 (1, 1, 1) = [[[-inf]]].'
  - op: Sub
    when: dtype == 'float64' and not has_zero and not large_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Sum
    when: dtype == 'float64' and not has_zero and not large_values and count >= 2
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Tan
    when: dtype == 'float64' and not tiny_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Tanh
    when: dtype == 'float64' and not tiny_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Compress
    when: empty_output and constant_condition
    verdict: crash
    reason: it died of SIGFPE
  - op: Compress
    when: dtype in ['int64', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: int64 (1,) = [469994569] for int64 (1,) = [-6591091231839515575].'
  - op: Compress
    when: axis == None and unit_axis
    verdict: refused
    reason: 'RuntimeError: Accessing out-of-range dimension'
  - op: Compress
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Gather
    when: empty_output and not constant_indices
    verdict: crash
    reason: it died of SIGFPE
  - op: Gather
    when: empty_output and constant_indices
    verdict: wrong_shape
    reason: 'Wrong shape: float32 () = 1 for float32 (0,).'
  - op: Gather
    when: dtype in ['int64', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: int64 () = -1254689078 for int64 () = 3352561730956228298.'
  - op: Gather
    when: invalid == 'indices_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks indices_in_range.
  - op: Gather
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: GatherElements
    when: dtype in ['int64', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: int64 (2,) = [-1489340594, -1489340594] for int64 (2,) = [2509670885598328654, 2509670885598328654].'
  - op: GatherElements
    when: partial
    verdict: refused
    reason: 'RuntimeError: Shapes [1,2] and [2,1] are not consistent, `data` and `indices` must have equal or intersecting dimensions, except for the dimension at axis index.0'
  - op: GatherElements
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: GatherND
    when: empty_output and constant_indices
    verdict: crash
    reason: it died of SIGSEGV
  - op: GatherND
    when: dtype in ['float64', 'int64', 'uint64']
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int64 () = 1788179334 for int64 () = 859898187259147142.'
  - op: GatherND
    when: empty_output and constant_indices
    verdict: refused
    reason: 'RuntimeError: Indices rank must be at least 1.'
  - op: Scatter
    when: dtype in ['int64', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: int64 (1,) = [-1692898969] for int64 (1,) = [-1163598004723619481].'
  - op: Scatter
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: ScatterElements
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: ScatterND
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (2,) = [3.402823e+38, 1] for float64 (2,) = [inf, 1].'
  - op: ScatterND
    when: constant_indices and no_indices
    verdict: refused
    reason: 'RuntimeError: Indices rank and inputs_rank are expected to be at least 1'
  - op: Slice
    when: dtype in ['float64', 'int64', 'uint64']
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: TensorScatter
    when: dtype == 'float4_e2m1fn'
    verdict: crash
    reason: The process aborts, in a script only as it exits.
    flaky: true
  - op: TensorScatter
    when: dtype in ['float64', 'int64', 'uint64']
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Unique
    when: axis in [-1, 1, 2] and repeats
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Unique
    when: axis != 1 and not sorted and not has_inverse
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float32 (2,) = [1, 0] for float32 (2,) = [1, 2].'
  - op: Unique
    when: dtype == 'int64'
    verdict: wrong_value
    reason: 'Wrong values: int64 (1,) = [810155521] for int64 (1,) = [-5469076938619748863].'
  - op: Einsum
    when: equation == 'ii'
    verdict: refused
    reason: 'RuntimeError: [EinsumDecomposition] END: node: opset7::Einsum Output (opset1::Parameter Inputs[0]:f32[3,3]) -> (f32[3,3]) CALLBACK HAS THROWN: Shape inference input shapes {[3],[2]} Input order must have shape [n], where n is the rank of arg.'
  - op: Einsum
    when: dtype == 'float64' and not empty
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Gemm
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: MatMul
    when: dtype in ['float64', 'int32', 'int64', 'uint32', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: uint32 () = 100663312 for uint32 () = 100663308.'
  - op: MatMul
    when: dtype == 'float64' and not empty and finite
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: BitShift
    when: output_rank == 0
    verdict: wrong_shape
    reason: 'Wrong shape: uint16 (1,) = [16] for uint16 () = 16.'
  - op: BitShift
    when: dtype != 'uint16' and dtype != 'int16'
    verdict: wrong_value
    reason: 'Wrong values: uint8 (1, 1) = [[255]] for uint8 (1, 1) = [[192]].'
  - op: BitShift
    when: direction == 'RIGHT' and large_values and not single_last and beyond_width
    verdict: wrong_value
    reason: 'Wrong values: int16 (1, 4) = [[-1, -1, -1, 0]] for int16 (1, 4) = [[-1, -1, -1, -1]].'
  - op: BitwiseAnd
    when: dtype in ['int64', 'uint32', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: int64 () = -2147483648 for int64 () = -5431094818975514560.'
  - op: BitwiseNot
    when: dtype in ['int64', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: int64 () = -1869142954 for int64 () = 4106127374651171926.'
  - op: BitwiseOr
    when: dtype in ['int64', 'uint32', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: int64 () = -172700083 for int64 () = -4613115525282144513.'
  - op: BitwiseXor
    when: dtype in ['int64', 'uint32', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: int64 () = 1893297246 for int64 () = 7691040061660362387.'
  - op: Equal
    when: dtype in ['int64', 'uint32', 'uint64'] and large_values
    verdict: wrong_value
    reason: 'Wrong values: bool (1, 1, 4) = [[[False, False, False, False]]] for bool (1, 1, 4) = [[[True, False, False, False]]].'
  - op: Equal
    when: dtype == 'int64' and has_zero
    verdict: wrong_value
    reason: Wrong values.
  - op: Greater
    when: dtype in ['int64', 'uint32', 'uint64'] and large_values
    verdict: wrong_value
    reason: 'Wrong values: bool (1, 1, 4) = [[[True, True, True, True]]] for bool (1, 1, 4) = [[[False, False, True, False]]].'
  - op: GreaterOrEqual
    when: dtype in ['int64', 'uint32', 'uint64'] and large_values
    verdict: wrong_value
    reason: 'Wrong values: bool () = False for bool () = True.'
  - op: IsInf
    when: dtype == 'float64' and detect_positive
    verdict: wrong_value
    reason: 'Wrong values: bool (3,) = [False, False, False] for bool (3,) = [False, False, True].'
  - op: Less
    when: dtype in ['int64', 'uint32', 'uint64'] and large_values
    verdict: wrong_value
    reason: 'Wrong values: bool () = False for bool () = True.'
  - op: LessOrEqual
    when: dtype in ['int64', 'uint32', 'uint64'] and large_values
    verdict: wrong_value
    reason: 'Wrong values: bool (1, 1, 3) = [[[True, False, False]]] for bool (1, 1, 3) = [[[False, False, False]]].'
  - op: Where
    when: dtype in ['float64', 'int64', 'uint64']
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int64 () = 1046508256 for int64 () = 4482138973919015648.'
  - op: BatchNormalization
    when: mixed_types
    verdict: refused
    reason: 'RuntimeError: Input element types do not match.'
  - op: BatchNormalization
    when: rank == 1
    verdict: refused
    reason: 'RuntimeError: Input argument must have rank of at least 2 (input argument shape: [1]).'
  - op: BatchNormalization
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Hardmax
    when: not unit_axis and not open_sizes
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 8) = [[0, 0, 0, 0, 1, 0, 0, 0]] for float32 (1, 8) = [[0, 1, 0, 0, 0, 0, 0, 0]].'
  - op: InstanceNormalization
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: LRN
    when: bias == 2.5
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1) = [[[0.5945812]]] for float32 (1, 1, 1) = [[[0.5029583]]].'
  - op: LRN
    when: alpha == 0.75 and several_channels and even_size
    verdict: wrong_value
    reason: 'Wrong values: float16 (1, 2, 1) = [[[0.7875977], [1.005859]]] for float16 (1, 2, 1) = [[[0.4529201], [1.005947]]].'
  - op: LRN
    when: dtype in ['float32', 'float64'] and several_channels and even_size
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 2, 1) = [[[0.9999626], [1.9997]]] for float32 (1, 2, 1) = [[[0.9998125], [1.9997]]].'
    cpu_dependent: true
  - op: LayerNormalization
    when: not last_axis and scale_broadcasts
    verdict: refused
    reason: 'RuntimeError: Shape inference input shapes {[1],[2]} Requested output shape [2,1] is incompatible with input shape'
  - op: LayerNormalization
    when: scale_per_row
    verdict: refused
    reason: 'RuntimeError: Shape inference input shapes {[2,1],[1]} Requested output shape [1] is incompatible with input shape'
  - op: LogSoftmax
    when: dtype == 'float64' and not negative_axis and not unit_axis
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: LpNormalization
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: MeanVarianceNormalization
    when: epsilon == 0.5
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 2) = [[[[-1, 1]]]] for float32 (1, 1, 1, 2) = [[[[-0.5, 0.5]]]].'
  - op: MeanVarianceNormalization
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: NegativeLogLikelihoodLoss
    when: invalid == 'weight_per_class'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks weight_per_class.
  - op: NegativeLogLikelihoodLoss
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: RMSNormalization
    when: mixed_types
    verdict: refused
    reason: 'RuntimeError: Arguments do not have the same element type (arg0 element type: f16, arg1 element type: f32).'
  - op: RMSNormalization
    when: invalid == 'axis_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks axis_in_range.
  - op: Softmax
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: SoftmaxCrossEntropyLoss
    when: invalid == 'reduction_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks reduction_known.
  - op: SoftmaxCrossEntropyLoss
    when: invalid == 'weight_per_class'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks weight_per_class.
  - op: SoftmaxCrossEntropyLoss
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Cast
    when: to in ['bool', 'float64', 'float8_e4m3fn', 'float8_e5m2', 'float8_e8m0fnu', 'int64', 'uint64'] and to != 'float64' and to != 'bool'
    verdict: wrong_value
    reason: Wrong values.
  - op: Cast
    when: dtype in ['float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'uint32', 'uint64'] and to in ['bfloat16', 'float64']
    verdict: imprecise
    reason: 'Imprecise: bfloat16 () = -0.7265625 for bfloat16 () = -0.7304688.'
    cpu_dependent: true
  - op: CastLike
    when: dtype in ['bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint32'] and to_dtype in ['bool', 'float64', 'float8_e4m3fn', 'float8_e5m2', 'float8_e8m0fnu', 'int64', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: float8_e8m0fnu (3,) = [2, 5.877472e-39, 2] for float8_e8m0fnu (3,) = [2, 4, 4].'
  - op: CastLike
    when: dtype in ['float16', 'float32', 'float64', 'int16', 'int32', 'int64', 'uint32'] and to_dtype in ['bfloat16', 'float64']
    verdict: imprecise
    reason: 'Imprecise: bfloat16 (2,) = [-0.2851562, 1.4375] for bfloat16 (2,) = [-0.2871094, 1.445312].'
    cpu_dependent: true
  - op: DequantizeLinear
    when: ragged_block
    verdict: refused
    reason: "RuntimeError: DequantizeLinear doesn't support case when dimension of X at axis 1 (1) cannot be divided by block_size (2)"
  - op: DynamicQuantizeLinear
    when: has_zero
    verdict: wrong_value
    reason: 'Wrong values: float32 () = 0 for float32 () = 1.'
  - op: DynamicQuantizeLinear
    when: ties
    verdict: wrong_value
    reason: 'Wrong values: uint8 (1, 5) = [[0, 255, 5, 7, 2]] for uint8 (1, 5) = [[0, 255, 5, 7, 3]].'
  - op: MatMulInteger
    when: rank == 1 and not left_offset
    verdict: wrong_shape
    reason: 'Wrong shape: int32 (1,) = [1] for int32 () = 1.'
  - op: MatMulInteger
    when: not left_offset and right_offset
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support NullNode operation with dynamic rank. Operation name: NullNode"
  - op: QLinearMatMul
    when: right_dtype == 'int8' and not right_offset and full_range
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int8 (1, 3) = [[86, -3, 52]] for int8 (1, 3) = [[86, -68, 52]].'
  - op: QLinearMatMul
    when: per_row
    verdict: refused
    reason: "RuntimeError: Scalar value can't be derived from a node with [2]"
  - op: QLinearMatMul
    when: rank != 2 and right_rank in [1, 3] and stacks_broadcast
    verdict: refused
    reason: 'RuntimeError: yParameter axis 1 out of tensor range [-1, 0]'
  - op: QLinearMatMul
    when: per_column
    verdict: refused
    reason: "RuntimeError: Scalar value can't be derived from a node with [2]"
  - op: QLinearMatMul
    when: rank == 1
    verdict: refused
    reason: 'RuntimeError: yParameter axis 1 out of tensor range [-1, 0]'
  - op: QLinearMatMul
    when: scale_dtype == 'float32' and dyadic_scale
    verdict: imprecise
    reason: 'Imprecise: int8 (2, 1) = [[-7], [-6]] for int8 (2, 1) = [[-7], [-7]].'
    cpu_dependent: true
  - op: QuantizeLinear
    when: granularity == 'tensor' and dyadic_scale and not shifted and constant_scale and code_dtype in ['int16', 'uint16']
    verdict: wrong_value
    reason: 'Wrong values: uint16 (1,) = [65535] for uint16 (1,) = [0].'
  - op: QuantizeLinear
    when: not saturate and huge_values
    verdict: wrong_value
    reason: It ignores saturate.
  - op: QuantizeLinear
    when: opset == 19 and code_dtype == 'float8_e5m2'
    verdict: wrong_value
    reason: Wrong values.
  - op: QuantizeLinear
    when: shifted and ties
    verdict: wrong_value
    reason: 'Wrong values: uint16 (2,) = [29998, 30002] for uint16 (2,) = [29998, 30001].'
  - op: QuantizeLinear
    when: not empty and ragged_block
    verdict: refused
    reason: 'RuntimeError: The input data axis size: 6 must be divisible by the block size: 5'
  - op: QuantizeLinear
    when: block_size == 2 and not has_zero_point
    verdict: refused
    reason: 'RuntimeError: Shape inference input shapes {[],[3]} Requested output shape [1,2,1] is incompatible with input shape'
  - op: QuantizeLinear
    when: code_dtype == 'float4_e2m1fn'
    verdict: refused
    reason: 'RuntimeError: Bad format for f8 conversion type: f4e2m1'
  - op: GRU
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: LSTM
    when: has_peepholes
    verdict: wrong_value
    reason: Wrong values.
  - op: LSTM
    when: input_forget
    verdict:
      - wrong_value
      - imprecise
    reason: It ignores input_forget.
  - op: LSTM
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: RNN
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: ArgMax
    when: dtype in ['int64', 'uint32', 'uint64'] and large_values and not unit_axis
    verdict: wrong_value
    reason: 'Wrong values: int64 (1,) = [1] for int64 (1,) = [0].'
  - op: ArgMin
    when: dtype in ['int64', 'uint32', 'uint64'] and large_values and not unit_axis
    verdict: wrong_value
    reason: 'Wrong values: int64 (1,) = [0] for int64 (1,) = [1].'
  - op: CumSum
    when: dtype in ['float64', 'uint64'] and not first_axis and not unit_axis
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (1, 3) = [[0, 3.402823e+38, 3.402823e+38]] for float64 (1, 3) = [[0, inf, inf]].'
  - op: CumSum
    when: dtype == 'float64' and not exclusive
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (1,) = [-3.402823e+38] for float64 (1,) = [-inf].'
  - op: CumSum
    when: dtype in ['int64', 'uint64'] and large_values and not unit_axis
    verdict: wrong_value
    reason: 'Wrong values: int64 (2,) = [0, 1] for int64 (2,) = [-144115188075855872, 1].'
  - op: ReduceL1
    when: has_negative and reduced_axes == 0
    verdict:
      - wrong_value
      - imprecise
    reason: It returns its input unchanged.
  - op: ReduceL1
    when: large_values and reduced_axes in [1, 2, 3] and constant_axes
    verdict: wrong_value
    reason: 'Wrong values: int32 (1,) = [33554432] for int32 (1,) = [33554434].'
  - op: ReduceL1
    when: dtype in ['float64', 'int64'] and large_values and not many_terms
    verdict: wrong_value
    reason: 'Wrong values: int64 () = 2 for int64 () = 144115188075855874.'
  - op: ReduceL1
    when: dtype == 'float64' and not all_axes
    verdict: wrong_value
    reason: 'Wrong values: float64 (2, 1) = [[3.402823e+38], [3.402823e+38]] for float64 (2, 1) = [[inf], [inf]].'
  - op: ReduceL1
    when: not keepdims and not no_axis_named and reduced_axes >= 2 and not constant_axes
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support ReduceL1 operation with dynamic rank. Operation name: reduced"
  - op: ReduceL1
    when: dtype == 'float64' and finite
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: ReduceL2
    when: dtype != 'float32' and has_negative and reduced_axes <= 1
    verdict: wrong_value
    reason: 'Wrong values: int32 (1,) = [-1] for int32 (1,) = [1].'
  - op: ReduceL2
    when: dtype == 'float32' and noop_with_empty_axes and has_negative and no_axis_named
    verdict: wrong_value
    reason: It returns its input unchanged.
  - op: ReduceL2
    when: not keepdims and not no_axis_named and reduced_axes >= 2 and not constant_axes
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support ReduceL2 operation with dynamic rank. Operation name: reduced"
  - op: ReduceL2
    when: dtype == 'float64' and not empty and finite
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: ReduceLogSum
    when: noop_with_empty_axes and no_axis_named
    verdict: wrong_value
    reason: It returns its input unchanged.
  - op: ReduceLogSum
    when: dtype == 'float64' and empty
    verdict: wrong_value
    reason: 'Wrong values: float64 (1,) = [-3.402823e+38] for float64 (1,) = [-inf].'
  - op: ReduceLogSum
    when: not keepdims and not no_axis_named and reduced_axes >= 2 and not constant_axes
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support ReduceSum operation with dynamic rank. Operation name: ReduceSum"
  - op: ReduceLogSum
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: ReduceLogSumExp
    when: dtype == 'float64' and empty
    verdict: wrong_value
    reason: 'Wrong values: float64 (1,) = [-3.402823e+38] for float64 (1,) = [-inf].'
  - op: ReduceLogSumExp
    when: not keepdims and not no_axis_named and reduced_axes >= 2 and not constant_axes
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support Squeeze operation with dynamic rank. Operation name: Squeeze"
  - op: ReduceLogSumExp
    when: dtype == 'float64' and reduced_axes >= 1
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: ReduceMax
    when: dtype in ['float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'] and not many_terms
    verdict: wrong_value
    reason: 'Wrong values: int64 () = -591376960 for int64 () = 1431616180891700661.'
  - op: ReduceMax
    when: "'large_integers' in unusual and reduced_axes >= 1"
    verdict: wrong_value
    reason: 'Wrong values: int64 (1, 1, 1) = [[[1692432640]]] for int64 (1, 1, 1) = [[[7697802776961272182]]].'
  - op: ReduceMax
    when: not keepdims and reduced_axes >= 2 and not constant_axes
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support ReduceMax operation with dynamic rank. Operation name: reduced"
  - op: ReduceMax
    when: dtype == 'float64' and reduced_axes >= 1
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: ReduceMean
    when: dtype in ['float64', 'int64', 'uint64'] and reduced_axes >= 1 and not many_terms
    verdict: wrong_value
    reason: 'Wrong values: float64 (1,) = [-3.402823e+38] for float64 (1,) = [-inf].'
  - op: ReduceMean
    when: rank != 2 and large_values and constant_axes
    verdict: wrong_value
    reason: 'Wrong values: int64 () = 0 for int64 () = 1.441152e+17.'
  - op: ReduceMean
    when: dtype == 'float64' and finite and reduced_axes >= 1
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: ReduceMin
    when: dtype in ['float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'] and dtype != 'float32' and reduced_axes >= 1
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int32 (1,) = [802312832] for int32 (1,) = [802312820].'
  - op: ReduceMin
    when: dtype == 'int64'
    verdict: wrong_value
    reason: 'Wrong values: int64 () = -1850492032 for int64 () = -29876627585123460.'
  - op: ReduceMin
    when: not keepdims and not no_axis_named and reduced_axes >= 2 and not constant_axes
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support ReduceMin operation with dynamic rank. Operation name: reduced"
  - op: ReduceProd
    when: dtype in ['float64', 'int64', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: int64 (1, 1, 1) = [[[-898433024]]] for int64 (1, 1, 1) = [[[6402373705728000]]].'
  - op: ReduceProd
    when: not keepdims and not no_axis_named and reduced_axes >= 2 and not constant_axes
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support ReduceProd operation with dynamic rank. Operation name: reduced"
  - op: ReduceProd
    when: dtype == 'float64' and finite and not has_zero and reduced_axes >= 1
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: ReduceSum
    when: dtype in ['float64', 'int32', 'int64', 'uint32', 'uint64'] and not empty and reduced_axes >= 1
    verdict: wrong_value
    reason: 'Wrong values: float64 (1, 1) = [[-3.402823e+38]] for float64 (1, 1) = [[-inf]].'
  - op: ReduceSum
    when: dtype == 'float64' and not empty and finite and reduced_axes >= 1
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: ReduceSumSquare
    when: dtype == 'float64' and has_negative and not many_terms
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (1,) = [3.402823e+38] for float64 (1,) = [inf].'
  - op: ReduceSumSquare
    when: dtype == 'float64' and rank >= 1 and not empty and finite
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: TopK
    verdict: wrong_value
    reason: 'Wrong values: uint32 (1,) = [337873226] for uint32 (1,) = [3174757266].'
  - op: TopK
    when: dtype == 'float64' and has_negative and not large_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Concat
    when: dtype in ['int64', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: int64 (1,) = [1732088894] for int64 (1,) = [4010974327724676158].'
  - op: Concat
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Constant
    when: empty_output
    verdict: wrong_shape
    reason: 'Wrong shape: bool () = False for bool (2, 0).'
  - op: Constant
    when: value in ['int64', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: int64 () = 2147483647 for int64 () = 9007199254740993.'
  - op: Constant
    when: opset <= 12 and value == None
    verdict: refused
    reason: 'RuntimeError: Any was not initialized.'
  - op: Constant
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: ConstantOfShape
    when: dtype in ['float4_e2m1fn', 'int64', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: int64 () = 2147483647 for int64 () = 9007199254740993.'
  - op: ConstantOfShape
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Expand
    when: empty_output and constant_shape
    verdict: wrong_shape
    reason: It returns its input unchanged.
  - op: Expand
    when: dtype in ['float64', 'int64', 'uint64']
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int64 (1, 1) = [[-790226665]] for int64 (1, 1) = [[8529876736364910871]].'
  - op: Expand
    when: empty and constant_shape
    verdict: refused
    reason: 'RuntimeError: [ConvertBroadcast3] END: node: opset3::Broadcast output (opset1::Parameter input[0]:f32[0,1], opset1::Constant shape[0]:i32[2]) -> (f32[0,0]) CALLBACK HAS THROWN: Input shape dimension equal 0 cannot be broadcasted (numpy mode) to 1. Allowed input dimension value would be 1'
  - op: Expand
    when: rank == 2 and short_shape and not constant_shape
    verdict: refused
    reason: With an empty shape it raises in some processes, and returns stray memory in others.
    flaky: true
  - op: Flatten
    when: axis in [-1, 3] and empty
    verdict: wrong_shape
    reason: It ignores axis.
  - op: Flatten
    when: dtype in ['float64', 'int64', 'uint64']
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int64 (1, 1) = [[1332058306]] for int64 (1, 1) = [[-3840544829739788094]].'
  - op: Identity
    when: dtype == 'int64'
    verdict: wrong_value
    reason: 'Wrong values: int64 () = 1665756141 for int64 () = -8498962939577275411.'
  - op: NonZero
    when: rank == 0
    verdict: wrong_shape
    reason: A scalar gives the shape (1, N), where the text has (0, N).
  - op: Range
    when: empty_output
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1,) = [1] for float32 (0,).'
  - op: Range
    when: "'large_integers' in unusual and dtype == 'int64'"
    verdict:
      - wrong_shape
      - wrong_value
    reason: Wrong values.
  - op: Range
    when: dtype == 'float64' and fractional
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Reshape
    when: dtype in ['float64', 'int64', 'uint64']
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int64 () = -1824610919 for int64 () = 1045193780149265817.'
  - op: ReverseSequence
    when: dtype in ['float64', 'int32', 'int64', 'uint32', 'uint64']
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Split
    when: dtype in ['float64', 'int64', 'uint64']
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Split
    when: negative_axis and not listed and uneven
    verdict: refused
    reason: "RuntimeError: Dimension of data input shape along 'axis': 3 must be evenly divisible by 'num_splits' attribute value: 2"
  - op: Squeeze
    when: dtype in ['float64', 'int64', 'uint64']
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int64 () = 640165273 for int64 () = -4724077555212606055.'
  - op: Squeeze
    when: named_axes == 2 and not constant_axes
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support Squeeze operation with dynamic rank. Operation name: squeezed"
  - op: Squeeze
    when: invalid == 'squeezed_size_is_one'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks squeezed_size_is_one.
  - op: Tile
    when: dtype in ['float64', 'int64', 'uint64'] and rank >= 1
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int64 (1,) = [673667415] for int64 (1,) = [7762996458678606167].'
  - op: Tile
    when: invalid == 'repeats_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks repeats_per_axis.
  - op: Transpose
    when: dtype in ['float4_e2m1fn', 'float64', 'int64', 'uint64']
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int64 () = -707642156 for int64 () = 274421368392662228.'
  - op: Trilu
    when: dtype in ['float64', 'int64', 'uint64']
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int64 (1, 1) = [[-937697346]] for int64 (1, 1) = [[-107040434314027074]].'
  - op: Unsqueeze
    when: dtype in ['float64', 'int64', 'uint64']
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int64 (1,) = [-2016038857] for int64 (1,) = [4740926822208090167].'
  - op: Unsqueeze
    when: not constant_axes
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support Unsqueeze operation with dynamic rank. Operation name: expanded"
  - op: Unsqueeze
    when: invalid == 'axes_distinct'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks axes_distinct.
  - op: DFT
    when: rank == 4 and axis in [-2, 1]
    verdict:
      - wrong_shape
      - wrong_value
    reason: Wrong shape.
  - op: DFT
    when: onesided
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (2, 1, 1, 2) = [[[[1, 0]]], [[[2, 0]]]] for float32 (2, 1, 2) = [[[1, 0]], [[2, 0]]].'
  - op: DFT
    when: axis == 1 and first_axis
    verdict:
      - wrong_shape
      - wrong_value
    reason: It ignores the input axis.
  - op: DFT
    when: onesided and has_length and not constant_inputs
    verdict: refused
    reason: 'RuntimeError: Cannot get dims for non static shape'
  - op: DFT
    when: rank == 2
    verdict: refused
    reason: 'RuntimeError: Axis 1 out of the tensor rank range [-1, 0].'
  - op: DFT
    when: invalid == 'onesided_matches_input'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks onesided_matches_input.
  - op: HammingWindow
    when: beta == 0.25
    verdict: wrong_value
    reason: 'Wrong values: float16 (1,) = [0.0869751] for float16 (1,) = [0.29].'
  - op: HammingWindow
    when: opset == 29 and output_datatype == 'float32'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float32 (2,) = [0.0869565, 0.0869565] for float32 (2,) = [0.08000001, 0.08000001].'
  - op: HammingWindow
    when: output_datatype != 'bfloat16' and alpha == 0.625
    verdict: wrong_value
    reason: 'Wrong values: float16 (1,) = [0.0869751] for float16 (1,) = [0.165].'
  - op: HammingWindow
    when: opset == 29 and output_datatype in ['float32', 'float64']
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: STFT
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: AffineGrid
    when: dtype != 'float32'
    verdict: refused
    reason: 'RuntimeError: Arguments do not have the same element type (arg0 element type: bf16, arg1 element type: f32).'
  - op: CenterCropPad
    when: dtype in ['float64', 'int64', 'uint64']
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: CenterCropPad
    when: invalid == 'size_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks size_per_axis.
  - op: Col2Im
    when: rank == 3
    verdict: refused
    reason: "RuntimeError: Col2Im 'dilations' attribute must have size [2]. Got: 3"
  - op: Col2Im
    when: rank == 3
    verdict: refused
    reason: 'RuntimeError: Shape inference input shapes {[1,1,1],[3],[3]} output_size must be a 1D input of shape [2]. Got: [3]'
  - op: Col2Im
    when: rank == 3
    verdict: refused
    reason: "RuntimeError: Col2Im 'strides' attribute must have size [2]. Got: 3"
  - op: Col2Im
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: DeformConv
    when: rank != 2
    verdict: refused
    reason: 'RuntimeError: Input must be of rank 4. Got: 3'
  - op: DeformConv
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: GlobalAveragePool
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: GlobalLpPool
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: GlobalMaxPool
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (1, 1, 1) = [[[-3.402823e+38]]] for float64 (1, 1, 1) = [[[-inf]]].'
  - op: GridSample
    when: rank != 2
    verdict: refused
    reason: 'RuntimeError: GridSample is only supported for 4D input tensors. Got rank: 3'
  - op: GridSample
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: MaxRoiPool
    when: dtype == 'bfloat16'
    verdict: refused
    reason: 'RuntimeError: MaxRoiPool operator only supports float16, float32, and float64 datatypes.'
  - op: MaxRoiPool
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: MaxUnpool
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: NonMaxSuppression
    when: not has_iou_threshold and not empty_output
    verdict: wrong_shape
    reason: 'Wrong shape: int64 (1, 3) = [[0, 0, 0]] for int64 (2, 3) = [[0, 0, 0], [0, 0, 3]].'
  - op: NonMaxSuppression
    when: at_iou_threshold
    verdict:
      - wrong_shape
      - wrong_value
    reason: Wrong shape.
  - op: NonMaxSuppression
    when: invalid == 'iou_threshold_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks iou_threshold_in_range.
  - op: RoiAlign
    verdict: wrong_value
    reason: Wrong values.
  - op: RoiAlign
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Celu
    when: dtype != 'float32'
    verdict: refused
    reason: 'RuntimeError: Arguments do not have the same element type (arg0 element type: bf16, arg1 element type: f32).'
  - op: Conv
    when: rank == 2 and group == 1 and not strided and pad_reaches_kernel and one_to_one
    verdict: wrong_value
    reason: With AVX2 alone, a window that lies wholly in the left padding reads other memory.
    cpu_dependent: true
    flaky: true
  - op: ConvInteger
    when: group == 1 and not strided and asymmetric_pads and pad_reaches_kernel and one_to_one
    verdict: wrong_value
    reason: With AVX2 alone, a window that lies wholly in the left padding reads other memory.
    cpu_dependent: true
    flaky: true
  - op: QLinearConv
    when: rank == 2 and group == 1 and not strided and pad_reaches_kernel and one_to_one
    verdict: wrong_value
    reason: With AVX2 alone, a window that lies wholly in the left padding reads other memory.
    cpu_dependent: true
    flaky: true
  - op: QLinearConv
    when: dtype == 'int8' and w_dtype == 'int8' and constant_filter and not x_offset and not w_offset
    verdict: wrong_value
    reason: Without VNNI, its kernels for int8 inputs lose the lowest bit of each weight. Even weights give the right result.
    cpu_dependent: true
  - op: Gelu
    when: dtype == 'float64' and large_values
    verdict: wrong_value
    reason: Wrong values.
  - op: HardSwish
    when: dtype == 'float64' and pattern in ['any_magnitude', 'inf', 'largest', 'square_limit']
    verdict: wrong_value
    reason: 'Wrong values: float64 (3, 1) = [[3.402823e+38], [3.402823e+38], [3.402823e+38]] for float64 (3, 1) = [[inf], [inf], [inf]].'
  - op: LeakyRelu
    when: dtype == 'float64'
    verdict: wrong_value
    reason: Wrong values.
  - op: Mish
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: Relu
    when: dtype in ['float64', 'int32', 'int64']
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int32 (1,) = [1340607488] for int32 (1,) = [1340607534].'
    cpu_dependent: true
  - op: Shrink
    when: dtype in ['float64', 'int64'] and large_values
    verdict: wrong_value
    reason: 'Wrong values: 23 of 87 values differ; at (0, 6) expected 9.00719925e+15, got 2147483647 for int64 (3, 29).'
  - op: Shrink
    when: dtype in ['float64', 'uint64'] and pattern in ['beside_halves', 'powers']
    verdict: wrong_value
    reason: 'Wrong values: 75 of 201 values differ; at (0, 3) expected 4.2949673e+09, got 18446744073709551615 for uint64 (3, 67).'
  - op: Softplus
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: Softsign
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: Swish
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: ThresholdedRelu
    when: dtype == 'float64' and rank == 2 and finite and long
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: 61 of 99 values differ; at (0, 25) expected 1.79769313e+308, got 3.40282347e+38 for float64 (3, 33).'
    cpu_dependent: true
  - op: Attention
    when: boolean_mask and has_past and open_sizes
    verdict: refused
    reason: "RuntimeError: Shape inference of MatMul failed: Incompatible MatMul batch dimension. Can't merge dim 27 with dim 9 at index=1"
  - op: Attention
    when: rank == 4 and not is_causal and grouped and single_query and boolean_mask
    verdict: refused
    reason: "RuntimeError: Shape inference of Multiply failed: Incompatible MatMul batch dimension. Can't merge dim 24 with dim 6 at index=1"
  - op: ConvInteger
    when: w_dtype == 'uint8' and not w_offset and in_channels > 34
    verdict: wrong_value
    reason: 'Wrong values: 1909 of 3094 values differ; at (0, 7, 2, 6) expected 20341124, got 20341100 for int32 (1, 17, 7, 26).'
  - op: QLinearConv
    when: w_offset_per_map
    verdict: wrong_value
    reason: 'Wrong values: 1 of 81 values differ; at (2, 2, 1, 1) expected 1, got 0 for int8 (3, 3, 3, 3).'
  - op: QLinearConv
    when: not grouped and not several_maps_per_group and not one_to_one
    verdict: refused
    reason: "RuntimeError: The number of dequantization scale elements '1' must match the input shape dimension '9 pointed to by the axis attribute: 1"
  - op: Acosh
    when: dtype == 'float64' and not tiny_values
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (3, 1) = [[89.41599], [89.41599], [89.41599]] for float64 (3, 1) = [[inf], [inf], [inf]].'
    cpu_dependent: true
  - op: Add
    when: first_broadcasts and constant_last and length == 0
    verdict: wrong_shape
    reason: It returns its input unchanged.
  - op: Add
    when: dtype in ['float64', 'int64', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: 87 of 87 values differ; at (2, 10) expected -8961432029001717934, got -1601476782 for int64 (3, 29).'
  - op: Add
    when: dtype in ['bfloat16', 'uint32'] and columns > 160
    verdict: wrong_value
    reason: 'Wrong values: 229 of 1449 values differ; at (0, 16) expected 4294967295, got 2147483647 for uint32 (9, 161).'
  - op: Asinh
    when: dtype == 'float64' and not tiny_values and pattern != 'nan'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (3, 1) = [[-89.41599], [-89.41599], [-89.41599]] for float64 (3, 1) = [[-inf], [-inf], [-inf]].'
    cpu_dependent: true
  - op: Ceil
    when: dtype == 'float64' and pattern == 'whole_limit'
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Clip
    when: dtype == 'float64'
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Div
    when: not empty and constant_last and length == 0
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 3) = [[inf, inf, inf]] for float32 (0, 3).'
  - op: Div
    when: dtype in ['float64', 'uint32']
    verdict: wrong_value
    reason: Wrong values.
  - op: Div
    when: dtype in ['float32', 'int64', 'uint64'] and pattern in ['ends', 'subnormal']
    verdict: wrong_value
    reason: 'Wrong values: 200 of 213 values differ; at (0, 0) expected 0, got 18446744073709551613 for uint64 (3, 71).'
  - op: Div
    when: dtype == 'bfloat16' and rank == 2 and constant_last
    verdict: wrong_value
    reason: 'Wrong values: 7 of 384 values differ; at (0, 20) expected nan, got 0 for bfloat16 (3, 128).'
  - op: Erf
    when: dtype == 'float64'
    verdict: imprecise
    reason: 'Imprecise: float64 (1,) = [0.8427007] for float64 (1,) = [0.8427008].'
    cpu_dependent: true
  - op: Exp
    when: dtype == 'float32' and pattern == 'exp_limit'
    verdict: wrong_value
    reason: 'Wrong values: 13 of 261 values differ; at (0, 4) expected 3.09963099e+38, got inf for float32 (3, 87).'
  - op: Log
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (1,) = [-3.402823e+38] for float64 (1,) = [-inf].'
    cpu_dependent: true
  - op: Max
    when: not empty and constant_last and length == 0
    verdict: wrong_shape
    reason: 'Wrong shape: float32 () = 0 for float32 (0,).'
  - op: Max
    when: dtype in ['float64', 'int64', 'uint32', 'uint64'] and count >= 2
    verdict: wrong_value
    reason: Wrong values.
  - op: Max
    when: dtype == 'float64' and count == 2
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Mean
    when: not has_zero and first_broadcasts and not single_last and constant_last and not negative_last
    verdict: wrong_shape
    reason: 'Wrong shape: float32 () = 1.5 for float32 (0,).'
  - op: Mean
    when: dtype in ['bfloat16', 'float64'] and not finite
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: 2 of 136 values differ; at (6, 7) expected nan, got inf for bfloat16 (8, 17).'
    cpu_dependent: true
  - op: Min
    when: dtype != 'float32' and dtype in ['float32', 'float64', 'int64', 'uint32', 'uint64'] and count >= 2
    verdict: wrong_value
    reason: Wrong values.
  - op: Min
    when: count == 19
    verdict: wrong_value
    reason: Wrong values.
  - op: Mod
    when: opset == 13 and not has_zero and first_broadcasts and constant_last and not negative_last
    verdict: wrong_shape
    reason: 'Wrong shape: float32 () = nan for float32 (0,).'
  - op: Mod
    when: dtype in ['bfloat16', 'float16', 'float32', 'float64', 'int32', 'int64', 'uint32', 'uint64'] and large_values
    verdict: wrong_value
    reason: 'Wrong values: 44 of 87 values differ; at (0, 0) expected 1, got 0 for int32 (3, 29).'
  - op: Mod
    when: not finite and not single_last
    verdict: wrong_value
    reason: 'Wrong values: 22 of 87 values differ; at (0, 0) expected 1, got nan for float32 (3, 29).'
  - op: Mul
    when: first_broadcasts and constant_last and length == 0
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1,) = [-0.0] for float32 (0, 3).'
  - op: Mul
    when: dtype in ['float64', 'int64', 'uint64']
    verdict: wrong_value
    reason: 'Wrong values: 43 of 87 values differ; at (1, 2) expected -8970968132254235376, got -1851587312 for int64 (3, 29).'
  - op: Mul
    when: dtype == 'uint32' and rank == 1
    verdict: wrong_value
    reason: 'Wrong values: 45 of 300 values differ; at (0, 32) expected 4294967295, got 2147483647 for uint32 (1, 300).'
  - op: Pow
    when: not integer and not single_last and constant_last and not negative_last
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1,) = [1] for float32 (0, 3).'
  - op: Sign
    when: dtype in ['float64', 'int64', 'uint32', 'uint64'] and large_values
    verdict: wrong_value
    reason: 'Wrong values: uint64 (3, 1) = [[1], [18446744073709551615], [1]] for uint64 (3, 1) = [[1], [1], [1]].'
  - op: Sub
    when: not has_zero and not ranks_differ and constant_last and not negative_last
    verdict: wrong_shape
    reason: It returns its input unchanged.
  - op: Sum
    when: first_broadcasts and constant_last and length == 0
    verdict: wrong_shape
    reason: It returns its input unchanged.
  - op: Sum
    when: dtype == 'float64' and not finite
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: Sum
    when: dtype == 'bfloat16' and has_zero and constant_last
    verdict: wrong_value
    reason: 'Wrong values: 39 of 1088 values differ; at (0, 12) expected nan, got inf for bfloat16 (16, 68).'
  - op: OneHot
    when: "'large_integers' in unusual"
    verdict: wrong_value
    reason: Wrong values.
  - op: Slice
    when: index_dtype == 'int64' and backward and strided and not out_of_range
    verdict: wrong_value
    reason: Wrong values.
  - op: Unique
    when: dtype in ['int64', 'int8'] and axis != 2 and inner == 1
    verdict: wrong_value
    reason: 'Wrong values: int64 (1,) = [-1614723923] for int64 (1,) = [4878576328263156909].'
  - op: Unique
    when: dtype == 'float64' and pattern in ['inf', 'smallest']
    verdict: wrong_value
    reason: 'Wrong values: float64 (4,) = [3, 1, 2, 3.402823e+38] for float64 (4,) = [3, 1, 2, inf].'
  - op: Einsum
    when: dtype in ['float64', 'int32'] and pattern
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: Einsum
    when: implicit and lone_sum
    verdict: refused
    reason: 'RuntimeError: [EinsumDecomposition] END: node: opset7::Einsum Output (opset1::Parameter Inputs[0]:f32[3,3]) -> (f32[3,3]) CALLBACK HAS THROWN: Shape inference input shapes {[3],[2]} Input order must have shape [n], where n is the rank of arg.'
  - op: Einsum
    when: empty and constant_operand
    verdict: refused
    reason: 'RuntimeError: Input rank must be greater or equal to a number of labels in the corresponding input subscript.'
  - op: Einsum
    when: diagonal and ellipsis_rank == 2 and stacks_broadcast
    verdict: refused
    reason: 'RuntimeError: [EinsumDecomposition] END: node: opset7::Einsum Output (opset1::Parameter Inputs[0]:f32[1,3,6,5,2], opset1::Parameter Inputs[0]:f32[6,2,3,6,5,2], opset1::Parameter Inputs[0]:f32[2,3,0,5]) -> (f32[2,3,5,2,6,5]) CALLBACK HAS THROWN: Argument shapes are inconsistent.'
  - op: Einsum
    when: equation == '...jac,...ja->aj...c'
    verdict: refused
    reason: 'RuntimeError: [EinsumDecomposition] END: node: opset7::Einsum Output (opset1::Parameter Inputs[0]:f32[1,3,1,5,4], opset1::Parameter Inputs[0]:f32[2,3,1,5]) -> (f32[5,1,2,3,4]) CALLBACK HAS THROWN: Argument shapes are inconsistent.'
  - op: Gemm
    when: dtype == 'float64'
    verdict: wrong_value
    reason: Wrong values.
  - op: MatMul
    when: rank == 2 and stacks_broadcast and constant_right and open_sizes
    verdict: refused
    reason: 'RuntimeError: could not create a primitive descriptor for the matmul primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic information.'
  - op: MatMul
    when: empty and right_rank == 3 and constant_right
    verdict: refused
    reason: 'RuntimeError: object is not initialized'
  - op: BitwiseAnd
    when: first_broadcasts and constant_last and length == 0
    verdict: wrong_shape
    reason: 'Wrong shape: int32 () = 0 for int32 (0,).'
  - op: BitwiseOr
    when: output_rank == 1 and constant_last
    verdict: wrong_shape
    reason: It returns its input unchanged.
  - op: BitwiseXor
    when: dtype == 'int32' and not single_last and constant_last and not negative_last
    verdict: wrong_shape
    reason: It returns its input unchanged.
  - op: Equal
    when: not empty and constant_last and length == 0
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1,) = [False] for bool (0, 3).'
  - op: Greater
    when: not empty and constant_last and length == 0
    verdict: wrong_shape
    reason: 'Wrong shape: bool () = False for bool (0,).'
  - op: GreaterOrEqual
    when: finite and has_negative and first_broadcasts and not ranks_differ and constant_last
    verdict:
      - wrong_shape
      - wrong_value
    reason: 'Wrong shape: bool (1, 3) = [[False, False, False]] for bool (0, 3).'
  - op: Less
    when: not empty and constant_last and length == 0
    verdict: wrong_shape
    reason: 'Wrong shape: bool (1, 3) = [[False, True, False]] for bool (0, 3).'
  - op: LessOrEqual
    when: not empty and constant_last and length == 0
    verdict: wrong_shape
    reason: 'Wrong shape: bool () = False for bool (0,).'
  - op: LessOrEqual
    when: dtype in ['float64', 'int64', 'uint32', 'uint64'] and large_values
    verdict: wrong_value
    reason: Wrong values.
  - op: Or
    when: first_broadcasts and not all_broadcast and constant_last
    verdict: wrong_shape
    reason: It returns its input unchanged.
  - op: Where
    when: not empty and constant_last and not negative_last and length == 0
    verdict: wrong_shape
    reason: 'Wrong shape: float32 () = 1 for float32 (0,).'
  - op: Xor
    when: rank in [1, 2] and first_broadcasts and constant_last
    verdict: wrong_shape
    reason: It returns its input unchanged.
  - op: LogSoftmax
    when: pattern == 'nan'
    verdict: wrong_value
    reason: Wrong values.
  - op: LpNormalization
    when: dtype != 'float16' and pattern == 'square_underflow'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: 185 of 185 values differ; at (14, 1) expected 0.987670224, got 1.15528258e-12 for float32 (37, 5).'
    cpu_dependent: true
  - op: NegativeLogLikelihoodLoss
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 () = 1.154706e+38 for float64 () = inf.'
    cpu_dependent: true
  - op: NegativeLogLikelihoodLoss
    when: batch >= 131072
    verdict: imprecise
    reason: 'Imprecise: float32 () = -0.7004967 for float32 () = -0.7.'
    cpu_dependent: true
  - op: Softmax
    when: not unit_axis and pattern == 'nan'
    verdict: wrong_value
    reason: Wrong values.
  - op: SoftmaxCrossEntropyLoss
    when: dtype == 'float64' and ignore_index == None
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float64 (3,) = [6.765719, 4.334034, 3.402823e+38] for float64 (3,) = [6.76572, 4.334034, inf].'
    cpu_dependent: true
  - op: AveragePool
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: 5 of 864 values differ; at (0, 0, 1, 4) expected inf, got 8.50705867e+37 for float64 (2, 3, 4, 36).'
    cpu_dependent: true
  - op: LpPool
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: 3 of 1368 values differ; at (0, 0, 0, 0, 0) expected inf, got 3.40282347e+38 for float64 (1, 3, 3, 4, 38).'
    cpu_dependent: true
  - op: MaxPool
    when: dtype == 'float64' and pattern in ['inf', 'largest', 'nan']
    verdict: wrong_value
    reason: Wrong values.
  - op: MaxPool
    when: same_padding and indices and taps > 4 and open_sizes
    verdict: wrong_value
    reason: 'Wrong values: 56 of 96 values differ; at (0, 4, 15) expected 1.86103714, got -1.14596665 for float32 (1, 6, 16).'
  - op: Cast
    when: to == 'bool' and pattern in ['any_magnitude', 'ends', 'nan']
    verdict: wrong_value
    reason: 'Wrong values: bool (1,) = [False] for bool (1,) = [True].'
  - op: Cast
    when: dtype == 'bfloat16' and pattern == 'inf'
    verdict: wrong_value
    reason: 'Wrong values: 1 of 95 values differ; at (13,) expected inf, got 3.40282347e+38 for float64 (95,).'
  - op: QLinearMatMul
    when: right_rank == 1
    verdict: refused
    reason: 'RuntimeError: yParameter axis 1 out of tensor range [-1, 0]'
  - op: QLinearMatMul
    when: columns == 0
    verdict: refused
    reason: 'RuntimeError: yParameter axis 1 out of tensor range [0, 0]'
  - op: QLinearMatMul
    when: rank == 2 and right_rank == 4
    verdict: refused
    reason: "RuntimeError: [ConvertFullyConnectedToFullyConnectedCompressed] END: node: ie_internal_opset::FullyConnected MatMul (SnippetsOpset::Subgraph Multiply[0]:f32[3,4], opset1::Transpose MatMul/transpose_b[0]:f32[1,1,5,4], opset1::Constant Constant[0]:dynamic[0]) -> (f32[1,1,3,5]) CALLBACK HAS THROWN: Check 'current_sh"
  - op: QuantizeLinear
    when: axis == 0 and shifted and code_dtype == 'uint8'
    verdict: refused
    reason: "RuntimeError: Caught exception: [CPU] Reference node with name 'FakeQuantize' Argument shapes are inconsistent."
  - op: QuantizeLinear
    when: shifted and not constant_scale and code_dtype == 'uint16'
    verdict: imprecise
    reason: 'Imprecise: 27 of 50677 values differ; at (0, 3, 177) expected 30243, got 30242 for uint16 (1, 271, 187).'
    cpu_dependent: true
  - op: GRU
    when: direction == 'bidirectional' and mixed_activations
    verdict: wrong_value
    reason: 'Wrong values: 60 of 306 values differ; at (2, 1, 0, 8) expected -1.46547484, got 0 for float32 (3, 2, 3, 17).'
  - op: LSTM
    when: activation == 'Sigmoid'
    verdict: wrong_value
    reason: 'Wrong values: 106 of 306 values differ; at (0, 1, 2, 2) expected 0.0146483534, got 0.573704958 for float32 (3, 2, 3, 17).'
  - op: LSTM
    when: direction == 'reverse' and hidden_size == 3 and has_initial_cell
    verdict: wrong_value
    reason: It ignores the input sequence_lens.
  - op: RNN
    when: mixed_activations
    verdict: wrong_value
    reason: It uses the first of activations on every axis.
  - op: RNN
    when: ragged and constant_weights and open_sizes
    verdict: wrong_value
    reason: It ignores the input sequence_lens.
  - op: ArgMin
    when: pattern == 'nan'
    verdict: wrong_value
    reason: Wrong values.
  - op: CumSum
    when: dtype == 'float32' and not has_negative and first_axis
    verdict: imprecise
    reason: 'Imprecise: 242807 of 262151 values differ; at (262150,) expected 183505.697, got 183980.422 for float32 (262151,).'
    cpu_dependent: true
  - op: ReduceL1
    when: dtype == 'int32' and reduced_axes == 1 and many_terms
    verdict: wrong_value
    reason: 'Wrong values: int32 (2, 1) = [[36894964], [36895384]] for int32 (2, 1) = [[36894961], [36895385]].'
  - op: ReduceLogSumExp
    when: pattern == 'nan'
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [inf] for float32 (1,) = [nan].'
  - op: ReduceMax
    when: has_axes and pattern in ['minus_inf_rows', 'nan']
    verdict: wrong_value
    reason: 'Wrong values: 50 of 100 values differ; at (0, 0) expected -inf, got -3.40282347e+38 for float32 (100, 1).'
  - op: ReduceMax
    when: pattern == 'nan'
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [1.140961] for float32 (1,) = [nan].'
  - op: ReduceMean
    when: integer and large_values
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int64 (1, 1, 1) = [[[0]]] for int64 (1, 1, 1) = [[[-3.034004e+16]]].'
    cpu_dependent: true
  - op: ReduceMean
    when: not keepdims and finite and reduced_axes >= 2 and not constant_axes
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support ReduceMean operation with dynamic rank. Operation name: reduced"
  - op: ReduceMean
    when: dtype == 'float32' and pattern in ['equal', 'largest']
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: ReduceMin
    when: has_axes and pattern in ['equal', 'nan']
    verdict: wrong_value
    reason: Wrong values.
  - op: ReduceSum
    when: not keepdims and not no_axis_named and reduced_axes >= 2 and not constant_axes
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support ReduceSum operation with dynamic rank. Operation name: reduced"
  - op: ReduceSumSquare
    when: dtype == 'int32' and rank == 2 and not keepdims
    verdict: wrong_value
    reason: 'Wrong values: int32 () = 23665256 for int32 () = 23665255.'
  - op: ReduceSumSquare
    when: dtype == 'int64' and large_values
    verdict: wrong_value
    reason: Wrong values.
  - op: ReduceSumSquare
    when: rank >= 5 and not keepdims and first_axis
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support ReduceSum operation with dynamic rank. Operation name: reduced"
  - op: ReduceSumSquare
    when: rank == 4 and large_values and not constant_axes
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support ReduceSum operation with dynamic rank. Operation name: reduced"
  - op: Constant
    when: sparse_value == 'int64'
    verdict: wrong_value
    reason: 'Wrong values: int64 (2, 2) = [[0, 2147483647], [0, 1]] for int64 (2, 2) = [[0, 9007199254740993], [0, 1]].'
  - op: NonZero
    when: dtype != 'uint8' and dtype != 'float32' and dtype != 'int32' and pattern in ['ends', 'powers', 'smallest', 'square_underflow']
    verdict: wrong_shape
    reason: 'Wrong shape: int64 (1, 0) for int64 (1, 5) = [[0, 1, 2, 3, 4]].'
  - op: Range
    when: dtype == 'int64'
    verdict: wrong_value
    reason: Wrong values.
  - op: Reshape
    when: empty_output and folded
    verdict: refused
    reason: 'RuntimeError: Shape inference input shapes {[],[3]} Requested output shape [3,4,0] is incompatible with input shape'
  - op: Squeeze
    when: named_axes >= 2 and not constant_axes
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support Squeeze operation with dynamic rank. Operation name: squeezed"
  - op: Squeeze
    when: named_axes == 0 and open_sizes
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support Squeeze operation with dynamic rank. Operation name: squeezed"
  - op: Trilu
    when: diagonal in [-9223372036854775808, 9223372036854775807]
    verdict: refused
    reason: 'RuntimeError: Argument shapes are inconsistent.'
  - op: GlobalAveragePool
    when: cells > 2097152
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1, 1) = [[[[0.7020484]]]] for float32 (1, 1, 1, 1) = [[[[0.7]]]].'
    cpu_dependent: true
  - op: MaxUnpool
    when: dtype == 'float64'
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: ConcatFromSequence
    when: dtype == 'int64'
    verdict: wrong_value
    reason: 64-bit integers are cut to 32 bits.
  - op: SequenceConstruct
    when: dtype in ['int64', 'uint32', 'uint64'] and constants
    verdict: wrong_value
    reason: Constants are clamped to the range of int32.
  - op: SequenceConstruct
    when: dtype == 'float64' and constants
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: SequenceConstruct
    when: empty_tensor and constants
    verdict: wrong_shape
    reason: An empty constant comes out as a scalar.
  - op: SequenceInsert
    when: invalid == 'position_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks position_in_range.
  - op: SplitToSequence
    when: dtype in ['int64', 'uint64']
    verdict: wrong_value
    reason: 64-bit integers are cut to 32 bits.
  - op: SplitToSequence
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: If
    when: taken == 'else' and result == 'sequence'
    verdict: wrong_value
    reason: The sequence has the length that the other branch gives it.
  - op: If
    when: not scalar_condition
    verdict: refused
    reason: 'RuntimeError: Rank of If condition input must be equal to 0 or 1'
  - op: Loop
    when: ignores_condition
    verdict:
      - wrong_value
      - wrong_shape
    reason: Without the input cond, it still stops on the body's condition, which ONNX says is ignored.
  - op: Loop
    when: no_trip and scan_outputs >= 1 and run > 1
    verdict: wrong_shape
    reason: A run with no trip returns the scan outputs of the run before.
  - op: Loop
    when: state == 'sequence'
    verdict:
      - wrong_value
      - refused
    reason: A carried sequence gets the wrong length, or its conversion fails with 'Input descriptor for SequenceInsert node has been changed'.
  - op: Loop
    when: constant_limits and no_trip and grows
    verdict: refused
    reason: 'RuntimeError: Node outputs of type Loop object is not initialized'
  - op: Loop
    when: invalid == 'scan_outputs_keep_shape'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks scan_outputs_keep_shape.
  - op: Scan
    when: hands_on and not one_trip
    verdict: wrong_value
    reason: A state that is the scanned element itself is overwritten by the next element.
  - op: Scan
    when: outer_names
    verdict: refused
    reason: It counts the names that the body reads from outside as states.
  - op: Scan
    when: no_trip
    verdict: refused
    reason: 'RuntimeError: TensorIterator node: Invalid "start","stride","end" values in an iteration component'
  - op: com.microsoft.Attention
    when: not has_bias
    verdict: crash
    reason: It dies of SIGSEGV without the optional bias.
  - op: com.microsoft.Attention
    when: past_present_share_buffer
    verdict: wrong_shape
    reason: It ignores past_present_share_buffer.
  - op: com.microsoft.Attention
    when: mask_filter_value == -2.0
    verdict: wrong_value
    reason: It ignores mask_filter_value.
  - op: com.microsoft.Attention
    when: scale is not None
    verdict: wrong_value
    reason: It ignores scale.
  - op: com.microsoft.GroupQueryAttention
    when: dtype == 'float32' and single_query and ragged
    verdict: wrong_shape
    reason: It takes a past of a fixed length for a shared buffer, so the present does not grow.
  - op: com.microsoft.GroupQueryAttention
    when: k_norm_epsilon is not None
    verdict: wrong_value
    reason: It gives other values when q_norm_epsilon and k_norm_epsilon are set.
  - op: com.microsoft.GroupQueryAttention
    when: earlier_tokens and not spare_rows and not no_new_keys and not single_query
    verdict: refused
    reason: It takes a past of a fixed length for a shared buffer, and writes the new tokens beyond its end.
  - op: com.microsoft.GroupQueryAttention
    when: sliding_window_cache and batch > 1
    verdict: refused
    reason: It takes a sliding cache only for a batch of one.
  - op: com.microsoft.GroupQueryAttention
    when: invalid == 'bias_matches_scores'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks bias_matches_scores.
  - op: com.microsoft.RotaryEmbedding
    when: not states_interleaved
    verdict: refused
    reason: It needs the attribute interleaved, which is optional.
  - op: SimplifiedLayerNormalization
    when: not negative_axis
    verdict: refused
    reason: "It refuses an axis that counts from the front: 'stop' input is not a scalar."
  - op: SimplifiedLayerNormalization
    when: mixed_types
    verdict: refused
    reason: X and scale must be of same type.
  - op: SimplifiedLayerNormalization
    when: pattern == 'square_limit'
    verdict: imprecise
    reason: The squares overflow, although the result is in range.
  - op: SimplifiedLayerNormalization
    when: dtype in ['float32', 'float64'] and not epsilon_written
    verdict: imprecise
    reason: Its default epsilon is far below 1e-5.
  - op: com.microsoft.BiasGelu
    when: dtype == 'float64' and (large_values or not finite)
    verdict: wrong_value
    reason: It computes float64 in float32, whose range is smaller.
  - op: com.microsoft.BiasGelu
    when: invalid == 'bias_is_1d'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks bias_is_1d.
  - op: com.microsoft.Gelu
    when: dtype == 'float64' and (large_values or not finite)
    verdict: wrong_value
    reason: It computes float64 in float32, whose range is smaller.
  - op: com.microsoft.EmbedLayerNormalization
    when: empty
    verdict: crash
    reason: An empty batch dies of SIGFPE.
  - op: com.microsoft.EmbedLayerNormalization
    when: has_sum
    verdict: refused
    reason: It does not produce embedding_sum.
  - op: com.microsoft.EmbedLayerNormalization
    when: not epsilon_written
    verdict: refused
    reason: "It has no default for epsilon: Any was not initialized."
  - op: com.microsoft.FusedMatMul
    when: transBatchA or transBatchB
    verdict: [refused, wrong_shape, wrong_value]
    reason: It ignores transBatchA and transBatchB.
  - op: com.microsoft.FusedMatMul
    when: dtype == 'float64'
    verdict: imprecise
    reason: It computes float64 in float32.
  - op: com.microsoft.FusedMatMul
    when: dtype == 'float64' and pattern == 'inf'
    verdict: wrong_value
    reason: In float64, a result that is not finite comes out as the largest float32.
  - op: com.microsoft.FusedMatMul
    when: alpha != 1.0 and right_rank == 1 and stacks_broadcast and constant_right
    verdict: [refused, wrong_shape]
    reason: Folding alpha into a constant vector B makes it a matrix.
  - op: com.microsoft.FusedMatMul
    when: empty and stacks_broadcast
    verdict: refused
    reason: Matmul doesn't support a degenerate case when other ops are fused.
  - op: com.microsoft.SkipLayerNormalization
    when: dtype != 'float32' and has_statistics
    verdict: wrong_dtype
    reason: The statistics have the type of the input, and not float32.
  - op: com.microsoft.SkipSimplifiedLayerNormalization
    when: dtype != 'float32' and has_statistics
    verdict: wrong_dtype
    reason: The statistics have the type of the input, and not float32.
  - op: com.microsoft.SkipLayerNormalization
    when: has_bias and not has_beta
    verdict: refused
    reason: It cannot leave out beta where there is a bias.
  - op: com.microsoft.SkipLayerNormalization
    when: dtype != 'float16' and pattern == 'square_limit'
    verdict: imprecise
    reason: The squares overflow, although the result is in range.
  - op: com.microsoft.SkipSimplifiedLayerNormalization
    when: pattern == 'square_limit'
    verdict: imprecise
    reason: The squares overflow, although the result is in range.
  - op: com.microsoft.GatherBlockQuantized
    when: outside
    verdict: wrong_value
    reason: "An index out of range does not give zeros."
  - op: com.microsoft.GatherBlockQuantized
    when: ragged_block
    verdict: refused
    reason: "It takes only whole blocks."
  - op: com.microsoft.GatherBlockQuantized
    when: not blocks_last
    verdict: refused
    reason: "It takes blocks only along the last axis."
  - op: com.microsoft.GatherBlockQuantized
    when: same_axis
    verdict: refused
    reason: "RuntimeError: GatherBlockQuantized: 'gather_axis' and 'quantize_axis' must differ"
  - op: com.microsoft.GatherBlockQuantized
    when: dtype == 'uint8' and bits == 4 and has_zero_point and odd_blocks
    verdict: refused
    reason: "Its pass ConvertGatherToGatherCompressed throws where half a byte of zero points is unused."
  - op: com.microsoft.MatMulNBits
    when: reordered
    verdict: wrong_value
    reason: "With g_idx, the result is wrong, even where each term keeps its usual block."
  - op: com.microsoft.MatMulNBits
    when: not constant_right
    verdict: refused
    reason: 'RuntimeError: MatMulNBits limitation: accepting only a constant as a B input'
  - op: com.microsoft.MatMulNBits
    when: omitted
    verdict: refused
    reason: "It refuses empty weights."
  - op: Attention
    when: rank == 4 and several_groups and open_sizes
    verdict: refused
    reason: "RuntimeError: Caught exception: [CPU] MatMul node with name 'MatMul' Incompatible MatMul batch dimension. Cant merge the first input dimension=4 with second input dimension=2 at index=1"
  - op: Floor
    when: dtype == 'float64' and large_values
    verdict: imprecise
    reason: Imprecise.
  - op: Round
    when: dtype == 'float64' and large_values
    verdict: imprecise
    reason: Imprecise.
  - op: Sub
    when: "'large_integers' in unusual and dtype != 'int32'"
    verdict: wrong_value
    reason: 'Wrong values: 87 of 87 values differ; at (2, 10) expected 9038178386446106923, got 750502187 for int64 (3, 29).'
  - op: Sub
    when: dtype == 'int8' and has_negative and lowest_last
    verdict: wrong_value
    reason: 'Wrong values: int8 (1, 3, 2) = [[[0, -128], [127, -1], [127, -1]]] for int8 (1, 3, 2) = [[[0, 1], [-1, 0], [-2, -1]]].'
  - op: Sub
    when: dtype == 'float64' and pattern in ['any_magnitude', 'largest']
    verdict: wrong_value
    reason: Wrong values.
  - op: Sub
    when: dtype == 'bfloat16' and constant_last and not negative_last
    verdict: wrong_value
    reason: Wrong values.
  - op: Compress
    when: axis == None and open_sizes
    verdict: refused
    reason: "RuntimeError: Unexpected: CPU plug-in doesn't support Squeeze operation with dynamic rank. Operation name: Squeeze"
  - op: ScatterElements
    when: "'large_integers' in unusual and dtype == 'int64'"
    verdict: wrong_value
    reason: 'Wrong values: int64 (1, 1) = [[-1954792283]] for int64 (1, 1) = [[-2609768529259643739]].'
  - op: ScatterND
    when: "'large_integers' in unusual and dtype == 'int64'"
    verdict: wrong_value
    reason: 'Wrong values: int64 (1, 1) = [[-114085114]] for int64 (1, 1) = [[-1656974872259906810]].'
  - op: Slice
    when: index_dtype == 'int64' and out_of_range and not constant_indices
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (2,) = [3, 4] for float32 (3,) = [3, 4, 5].'
  - op: Slice
    when: "'large_integers' in unusual and not empty_output and index_dtype == 'int64' and not constant_indices"
    verdict:
      - wrong_shape
      - wrong_value
    reason: 'Wrong shape: float32 (2,) = [3, 2] for float32 (1,) = [3].'
  - op: Unique
    when: dtype == 'float64' and not repeats
    verdict:
      - wrong_shape
      - imprecise
      - wrong_value
    reason: 'Wrong shape: float64 (1,) = [0] for float64 (2,) = [2.2250738585072014e-308, 3.5601181736115222e-307].'
  - op: Unique
    when: not sorted and not has_inverse
    verdict:
      - wrong_value
      - wrong_shape
    reason: 'Wrong values: float32 (2,) = [1, 0] for float32 (2,) = [1, 2].'
  - op: Einsum
    when: empty and equation in ['...zz,zca...->...ca', 'bii->ib', 'i,cic->i', 'iji,ji->i', 'j...zcz->zcj...', 'kjk->jk']
    verdict: crash
    reason: it died of SIGFPE
  - op: And
    when: "'empty' in unusual and has_zero and constant_last"
    verdict: wrong_shape
    reason: 'Wrong shape: bool () = False for bool (0,).'
  - op: BitShift
    when: 'true'
    verdict:
      - wrong_value
      - wrong_shape
    reason: 'Wrong values: uint8 (1, 1) = [[255]] for uint8 (1, 1) = [[192]].'
  - op: Equal
    when: dtype == 'float64' and length > 16 and pattern in ['any_magnitude', 'beside_halves']
    verdict: wrong_value
    reason: Wrong values.
  - op: Equal
    when: dtype == 'bfloat16' and constant_last
    verdict: wrong_value
    reason: Wrong values.
  - op: Greater
    when: dtype == 'float64' and negative_last and pattern in ['any_magnitude', 'beside_halves']
    verdict: wrong_value
    reason: 'Wrong values: bool (3, 1) = [[False], [False], [False]] for bool (3, 1) = [[False], [True], [False]].'
  - op: Greater
    when: dtype == 'bfloat16' and not finite and constant_last
    verdict: wrong_value
    reason: Wrong values.
  - op: GreaterOrEqual
    when: dtype == 'float64' and has_negative and pattern in ['any_magnitude', 'beside_halves']
    verdict: wrong_value
    reason: 'Wrong values: bool (2, 1) = [[True], [True]] for bool (2, 1) = [[True], [False]].'
  - op: GreaterOrEqual
    when: dtype == 'bfloat16' and constant_last
    verdict: wrong_value
    reason: Wrong values.
  - op: Less
    when: dtype == 'bfloat16' and has_zero and constant_last
    verdict: wrong_value
    reason: Wrong values.
  - op: Less
    when: dtype == 'float64' and pattern in ['any_magnitude', 'beside_halves']
    verdict: wrong_value
    reason: 'Wrong values: bool (1, 1) = [[False]] for bool (1, 1) = [[True]].'
  - op: LessOrEqual
    when: dtype == 'float64' and pattern in ['any_magnitude', 'beside_halves']
    verdict: wrong_value
    reason: 'Wrong values: bool (1, 1) = [[True]] for bool (1, 1) = [[False]].'
  - op: com.microsoft.Attention
    when: has_attention_bias and has_past
    verdict: refused
    reason: "RuntimeError: Cannot use both 'past' and 'extra_add' inputs in the same node"
  - op: com.microsoft.GroupQueryAttention
    when: do_rotary and num_heads == 3 and not ragged
    verdict: wrong_value
    reason: Wrong values.
  - op: com.microsoft.GroupQueryAttention
    when: shared_input
    verdict: wrong_value
    reason: Wrong values.
  - op: com.microsoft.GroupQueryAttention
    when: not sliding_window_cache and earlier_tokens and not spare_rows and not no_new_keys and not ragged
    verdict: refused
    reason: "RuntimeError: Caught exception: Node ScatterUpdate of type ScatterUpdate ScatterUpdate node with name 'ScatterUpdate' have indices value that points to non-existing output tensor element"
  - op: com.microsoft.MultiHeadAttention
    when: num_heads == 3 and has_bias
    verdict: wrong_value
    reason: Wrong values.
  - op: com.microsoft.MultiHeadAttention
    when: mask_filter_value == -2.0 and unidirectional and not single_query
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: com.microsoft.RotaryEmbedding
    when: partial
    verdict: wrong_value
    reason: Wrong values.
  - op: com.microsoft.RotaryEmbedding
    when: first_position_only and tokens > 2
    verdict: wrong_value
    reason: Wrong values.
  - op: com.microsoft.RotaryEmbedding
    when: partial
    verdict: refused
    reason: 'RuntimeError: Shape inference input shapes {[1,1,1,8],[5]} Requested output shape [1,1,1,1,2] is incompatible with input shape'
  - op: com.microsoft.RotaryEmbedding
    when: partial
    verdict: refused
    reason: "RuntimeError: Non-'-1' output dimensions do not evenly divide the input dimensions"
  - op: BatchNormalization
    when: dtype == 'float32' and pattern == 'square_limit'
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1) = [[1.266572], [1.266572]] for float32 (2, 1) = [[0.6566275], [1.876516]].'
    cpu_dependent: true
  - op: GroupNormalization
    when: dtype == 'float32' and not single_cell and pattern == 'square_limit'
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 2) = [[[-1.950901, -1.950901]]] for float32 (1, 1, 2) = [[[-1.270274, -2.631528]]].'
    cpu_dependent: true
  - op: InstanceNormalization
    when: dtype == 'float32' and not single_cell and pattern == 'square_limit'
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 2) = [[[1.341658, 1.341658]]] for float32 (1, 1, 2) = [[[-0.6288362, 3.312152]]].'
    cpu_dependent: true
  - op: LRN
    when: beta == 0.75 and size == 5 and open_sizes
    verdict: refused
    reason: "RuntimeError: Caught exception: [CPU] LRN node with name 'Y' LRN node with name 'Y' Primitive descriptor was not found."
  - op: LayerNormalization
    when: pattern in ['equal', 'square_limit']
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1) = [[0], [-0.0]] for float32 (2, 1) = [[0.4453391], [-0.5864674]].'
    cpu_dependent: true
  - op: LpNormalization
    when: dtype == 'float32' and pattern
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1) = [[0]] for float32 (1, 1) = [[1]].'
    cpu_dependent: true
  - op: MeanVarianceNormalization
    when: dtype == 'float32' and pattern == 'square_limit'
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1, 1, 1) = [[[[-0.0]]], [[[0]]]] for float32 (2, 1, 1, 1) = [[[[-1]]], [[[1]]]].'
    cpu_dependent: true
  - op: RMSNormalization
    when: dtype == 'float32' and pattern == 'square_limit'
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1) = [[0], [0]] for float32 (2, 1) = [[6.816157e-08], [1.440797]].'
    cpu_dependent: true
  - op: SoftmaxCrossEntropyLoss
    when: "'not_finite' in unusual"
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: AveragePool
    when: height > 512
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1, 1) = [[[[0.7018411]]]] for float32 (1, 1, 1, 1) = [[[[0.7]]]].'
    cpu_dependent: true
  - op: Cast
    when: "'large_integers' in unusual and to in ['bool', 'int64', 'uint32', 'uint64'] and huge_values"
    verdict: wrong_value
    reason: 'Wrong values: int64 (2,) = [-2097152, -2147483648] for int64 (2,) = [-2097152, 34359738368].'
  - op: CastLike
    when: "'large_integers' in unusual and to_dtype in ['bool', 'int64', 'uint32', 'uint64'] and huge_values"
    verdict: wrong_value
    reason: Wrong values.
  - op: CastLike
    when: "'float64' in unusual and integer and huge_values"
    verdict: imprecise
    reason: 'Imprecise: float64 () = -1.5804176728001085e+18 for float64 () = -1.580417735729698e+18.'
  - op: MatMulInteger
    when: right_rank == 3 and stacks_broadcast and constant_right and batch > 1 and open_sizes
    verdict: refused
    reason: 'RuntimeError: could not create a primitive descriptor for the matmul primitive. Run workload with environment variable ONEDNN_VERBOSE=all to get additional diagnostic information.'
  - op: QLinearMatMul
    when: stacks_broadcast and constant_right and full_range
    verdict: wrong_shape
    reason: 'Wrong shape: int8 (1, 2) = [[-2, -11]] for int8 (1, 1, 2) = [[[-2, -11]]].'
  - op: QuantizeLinear
    when: "'float8' in unusual and dtype == 'float32'"
    verdict: wrong_value
    reason: Wrong values.
  - op: QuantizeLinear
    when: not last_axis and dyadic_scale and code_dtype in ['int16', 'uint16'] and outer % 3 == 1
    verdict: wrong_value
    reason: 'Wrong values: int16 (1,) = [0] for int16 (1,) = [-1].'
  - op: QuantizeLinear
    when: channels > 704
    verdict: wrong_value
    reason: 'Wrong values: 3 of 1412 values differ; at (0, 577, 0) expected -1, got -2 for int16 (2, 706, 1).'
  - op: QuantizeLinear
    when: opset == 21 and output_dtype == None and not dyadic_scale
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: QuantizeLinear
    when: "'not_finite' in unusual"
    verdict: imprecise
    reason: 'Imprecise: 1 of 134 values differ; at (0, 0, 1) expected 17, got 16 for int16 (2, 1, 67).'
    cpu_dependent: true
  - op: ReduceL1
    when: keepdims and not has_negative and length > 65536
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 2) = [[45846.21, 45846.21]] for float32 (1, 2) = [[45875.9, 45875.9]].'
    cpu_dependent: true
  - op: ReduceL2
    when: dtype == 'float32' and pattern in ['equal', 'square_limit', 'square_underflow']
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1) = [[inf]] for float32 (1, 1) = [[7.378697e+19]].'
    cpu_dependent: true
  - op: ReduceLogSum
    when: dtype == 'float32' and first_axis and pattern == 'equal'
    verdict: imprecise
    reason: 'Imprecise: float32 (1,) = [9.059826] for float32 (1,) = [9.059703].'
    cpu_dependent: true
  - op: ReduceMean
    when: integer and many_terms and pattern
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: int32 (1,) = [-9988296] for int32 (1,) = [1e+07].'
  - op: ReduceSum
    when: not has_negative and length > 32768
    verdict: imprecise
    reason: 'Imprecise: float32 (1,) = [22934.21] for float32 (1,) = [22938.3].'
    cpu_dependent: true
  - op: ReduceSumSquare
    when: length > 36864
    verdict: imprecise
    reason: 'Imprecise: float32 (1,) = [20081.4] for float32 (1,) = [20073.83].'
    cpu_dependent: true
  - op: Upsample
    when: dtype == 'float64' and same_shape
    verdict: imprecise
    reason: 'Imprecise: float64 (1,) = [1.2212657928466797] for float64 (1,) = [1.2212657581530018].'
  - op: Range
    when: "'large_integers' in unusual and dtype == 'int64'"
    verdict: crash
    reason: it ran out of memory
  - op: Range
    when: "'large_integers' in unusual and dtype == 'int64'"
    verdict: crash
    reason: it died of SIGFPE
  - op: GlobalAveragePool
    when: dtype == 'float32' and pattern in ['equal', 'largest']
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1) = [[[-inf]]] for float32 (1, 1, 1) = [[[-2.126765e+38]]].'
    cpu_dependent: true
  - op: GlobalLpPool
    when: channels > 2048
    verdict: timeout
    reason: It gives the right values, but takes about 50 seconds on a few thousand channels.
    cpu_dependent: true
  - op: GlobalLpPool
    when: pattern
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1, 1) = [[[3.490732e+12]], [[inf]]] for float32 (2, 1, 1) = [[[3.490732e+12]], [[7.378697e+19]]].'
    cpu_dependent: true
  - op: GlobalMaxPool
    when: not finite and dtype in ['float32', 'float64']
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float32 (1, 1, 1) = [[[-3.402823e+38]]] for float32 (1, 1, 1) = [[[-inf]]].'
  - op: GlobalMaxPool
    when: not finite and dtype == 'float16' and rank == 2
    verdict: wrong_value
    reason: 'Wrong values: float16 (1, 1, 1, 1) = [[[[-0.9375]]]] for float16 (1, 1, 1, 1) = [[[[nan]]]].'
  - op: NonMaxSuppression
    when: "'large_integers' in unusual and not constant_limits"
    verdict: refused
    reason: "RuntimeError: Caught exception: [CPU] Convert node with name 'selected_indices.0.0' Cannot get dims for non static shape"
unsupported_versions: ">=2026.5.1"
unsupported:
  Celu: false
  Dropout:
    - training
    - dtype in ['float8_e4m3fnuz', 'float8_e5m2fnuz']
    - dtype == 'float32' and rank == 1 and has_mask
    - case in ['Dropout-v13-float32-37-runs3-eacd8c1348']
  Elu: false
  GeGLU: true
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
  SwiGLU: true
  Swish: false
  ThresholdedRelu: false
  Attention: false
  CausalConvWithState: true
  LinearAttention: true
  RotaryEmbedding: num_heads == 2 and open_sizes
  Conv: not input_below_kernel and not constant_filter and in_channels > 4 and open_sizes
  ConvInteger:
    - pad_reaches_kernel and stride_over_kernel and empty
    - in_channels % 3 == 0 and open_sizes
  ConvTranspose: group <= 8 and not constant_filter and open_sizes
  QLinearConv:
    - width > 16 and open_sizes
    - dilated and open_sizes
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
  Expm1: true
  Floor: false
  Log: false
  Log1p: true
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
  Scatter: false
  ScatterElements: reduction == 'mean'
  ScatterND: reduction == 'mean'
  Slice: false
  TensorScatter: dtype in ['float8_e4m3fnuz', 'float8_e5m2fnuz']
  Unique: false
  DepthToSpace: false
  SpaceToDepth: false
  Det: true
  Einsum: false
  Gemm:
    - no_terms and constant_a
    - no_terms and constant_b
    - constant_a and rows == 0
    - constant_b and columns == 0
  GroupedMatMul: true
  MatMul:
    - no_terms and constant_right
    - constant_right and columns == 0
    - constant_right and batch == 0
    - case in ['MatMul-v13-float32-1x3x4-560c0d9a94']
  And: false
  BitShift: false
  BitwiseAnd: false
  BitwiseNot: false
  BitwiseOr: false
  BitwiseXor: false
  Equal: false
  Greater: false
  GreaterOrEqual: false
  IsInf: dtype in ['float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz']
  IsNaN: dtype in ['float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz']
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
  LayerNormalization: false
  LogSoftmax: false
  LpNormalization: false
  MeanVarianceNormalization: false
  NegativeLogLikelihoodLoss: false
  RMSNormalization: false
  Softmax: false
  SoftmaxCrossEntropyLoss: false
  Pad:
    - mode == 'wrap'
    - dtype == 'int2'
    - dtype == 'uint2'
    - dtype == 'float8_e5m2fnuz'
    - dtype == 'float8_e4m3fnuz'
  AveragePool: false
  LpPool: false
  MaxPool: false
  BitCast: true
  Cast:
    - to != 'float8_e4m3fn' and to != 'float8_e5m2' and to != 'float8_e8m0fnu' and to_float8
    - dtype != 'float32' and dtype != 'bfloat16' and dtype != 'float16' and to == 'float8_e8m0fnu'
    - opset >= 25 and dtype != 'float32'
    - opset >= 25 and to != 'float16'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2fnuz'
    - to == 'float4_e2m1fn' and integer
  CastLike:
    - to_dtype in ['float8_e4m3fnuz', 'float8_e5m2fnuz', 'int2']
    - dtype != 'float32' and dtype != 'bfloat16' and dtype != 'float16' and to_dtype in ['float4_e2m1fn', 'float8_e8m0fnu']
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2fnuz'
    - dtype == 'int2'
    - dtype == 'uint2'
    - to_dtype == 'uint2'
  DequantizeLinear: dtype in ['float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fnuz', 'float8_e5m2fnuz', 'int2', 'uint2']
  DequantizePacked: true
  DynamicQuantizeLinear: false
  MatMulInteger:
    - no_terms and constant_right
    - batch == 0
    - constant_right and columns == 0
    - rank == 3 and not empty and right_dtype == 'uint8' and batch == 1
  Pack: true
  QLinearMatMul: false
  QuantizeLinear: code_dtype in ['float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fnuz', 'float8_e5m2fnuz', 'int2', 'uint2']
  Unpack: true
  GRU:
    - activation != 'Relu' and has_activations and not mixed_activations
    - hidden_size == 3 and mixed_activations
  LSTM:
    - activation != 'Relu' and has_activations and not mixed_activations
    - hidden_size == 3 and mixed_activations
  RNN: activation in ['Affine', 'Elu', 'HardSigmoid', 'LeakyRelu', 'ScaledTanh', 'Softplus', 'Softsign', 'ThresholdedRelu']
  ArgMax: false
  ArgMin: false
  CumProd: true
  CumSum: false
  LogCumSumExp: true
  ReduceL1: false
  ReduceL2:
    - integer and no_terms
    - rank == 2 and integer and not constant_axes
  ReduceLogSum: false
  ReduceLogSumExp: false
  ReduceMax: opset == 12 and dtype in ['int8', 'uint8']
  ReduceMean: false
  ReduceMin: opset == 12 and rank == 4
  ReduceProd: false
  ReduceSum: false
  ReduceSumSquare: false
  TopK: false
  Resize:
    - coordinate_transformation_mode in ['half_pixel_symmetric', 'tf_crop_and_resize']
    - dtype != 'uint8' and dtype != 'int32' and dtype != 'int64' and dtype != 'int8' and integer
    - dtype == 'bool'
    - dtype == 'int32' and rank == 5 and mode == 'cubic'
  Upsample: dtype in ['bool', 'int16', 'uint16', 'uint32', 'uint64']
  Concat: false
  Constant: dtype in ['float8_e4m3fnuz', 'float8_e5m2fnuz', 'int2', 'uint2']
  ConstantOfShape: dtype in ['float8_e4m3fnuz', 'float8_e5m2fnuz', 'int2', 'uint2']
  Expand: false
  EyeLike: false
  Flatten: dtype in ['float8_e4m3fnuz', 'float8_e5m2fnuz', 'int2', 'uint2']
  Identity: dtype in ['float8_e4m3fnuz', 'float8_e5m2fnuz', 'int2', 'uint2']
  NonZero: false
  Range: false
  Reshape: dtype in ['float8_e4m3fnuz', 'float8_e5m2fnuz', 'int2', 'uint2']
  ReverseSequence: false
  Shape: dtype in ['float8_e4m3fnuz', 'float8_e5m2fnuz', 'int2', 'uint2']
  Size: dtype in ['float8_e4m3fnuz', 'float8_e5m2fnuz', 'int2', 'uint2']
  Split: false
  Squeeze: dtype in ['float8_e4m3fnuz', 'float8_e5m2fnuz', 'int2', 'uint2']
  Tile: false
  Transpose: dtype in ['float8_e4m3fnuz', 'float8_e5m2fnuz', 'int2', 'uint2']
  Trilu: false
  Unsqueeze: dtype in ['float8_e4m3fnuz', 'float8_e5m2fnuz', 'int2', 'uint2']
  BlackmanWindow: false
  DFT:
    - dtype == 'float64'
    - onesided and padded and power_of_two
  HammingWindow: false
  HannWindow: false
  MelWeightMatrix: true
  STFT: false
  AffineGrid: false
  CenterCropPad: false
  Col2Im: false
  DeformConv: false
  GlobalAveragePool: false
  GlobalLpPool: large_values and open_sizes
  GlobalMaxPool: false
  GridSample: false
  MaxRoiPool: false
  MaxUnpool: false
  NonMaxSuppression: false
  RoiAlign: false
  ConcatFromSequence: container_ports
  Optional: true
  OptionalGetElement: true
  OptionalHasElement: true
  SequenceAt: container_ports
  SequenceConstruct: container_ports
  SequenceEmpty: container_ports
  SequenceErase: container_ports
  SequenceInsert:
    - container_ports
    - not constant_position
  SequenceLength: container_ports
  SequenceMap: true
  SplitToSequence:
    - container_ports
    - not constant_split
  If:
    - result == 'optional'
    - container_ports
    - dtype == 'int64' and result == 'sequence'
  Loop:
    - state == 'optional'
    - container_ports
    - not has_condition and state == 'sequence'
    - case in ['Loop-v19-float32-2x3-0bb11f9bb7']
  Scan: false
  com.microsoft.Attention: false
  com.microsoft.GroupQueryAttention: false
  com.microsoft.MultiHeadAttention: false
  com.microsoft.RotaryEmbedding: false
  SimplifiedLayerNormalization: false
  com.microsoft.BiasGelu: false
  com.microsoft.EmbedLayerNormalization: false
  com.microsoft.FastGelu: dtype == 'float64'
  com.microsoft.FusedMatMul:
    - constant_right and terms == 0
    - constant_right and columns == 0
  com.microsoft.Gelu: false
  com.microsoft.SkipLayerNormalization: false
  com.microsoft.SkipSimplifiedLayerNormalization: false
  com.microsoft.DynamicQuantizeMatMul: false
  com.microsoft.GatherBlockQuantized: dtype in ['float4_e2m1fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz']
  com.microsoft.MatMulIntegerToFloat: false
  com.microsoft.MatMulNBits: false
