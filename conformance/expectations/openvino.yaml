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
    when: invalid == 'sizes_not_negative'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks sizes_not_negative.
  - op: Resize
    when: invalid == 'policy_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks policy_known.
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
  - op: Pow
    when: large_result
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Pow
    when: dtype == 'float64' and exponent_dtype != 'float32' and exponent_dtype != 'bfloat16' and exponent_dtype != 'float16'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: DynamicQuantizeLinear
    when: has_zero
    verdict: wrong_value
    reason: Wrong values.
  - op: DynamicQuantizeLinear
    when: ties
    verdict: wrong_value
    reason: Wrong values.
