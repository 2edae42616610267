format: 1
engine: tract
expectations:
  - op: Conv
    when: invalid == 'dilations_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: Conv
    when: invalid == 'pads_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: Conv
    when: invalid == 'strides_positive'
    verdict: crash
    reason: it died of SIGABRT
  - op: Conv
    when: invalid == 'dilations_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks dilations_positive.
  - op: Conv
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: Conv
    when: invalid == 'strides_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks strides_per_axis.
  - op: ConvInteger
    when: invalid == 'dilations_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: ConvInteger
    when: invalid == 'pads_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: ConvInteger
    when: invalid == 'strides_positive'
    verdict: crash
    reason: it died of SIGABRT
  - op: ConvInteger
    when: invalid == 'dilations_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks dilations_positive.
  - op: ConvInteger
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: ConvInteger
    when: invalid == 'strides_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks strides_per_axis.
  - op: ConvTranspose
    when: same_padding and has_output_shape
    verdict: crash
    reason: it died of SIGABRT
  - op: ConvTranspose
    when: invalid == 'dilations_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: ConvTranspose
    when: invalid == 'group_positive'
    verdict: crash
    reason: it died of SIGABRT
  - op: ConvTranspose
    when: invalid == 'output_padding_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: ConvTranspose
    when: invalid == 'output_shape_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: ConvTranspose
    when: invalid == 'pads_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: ConvTranspose
    when: same_padding and output_padded
    verdict: wrong_shape
    reason: Wrong shape.
  - op: ConvTranspose
    when: has_output_shape and has_pads
    verdict: wrong_value
    reason: With output_shape, the padding is not that of the text's equations.
  - op: ConvTranspose
    when: padded and has_output_shape and not has_pads
    verdict: wrong_value
    reason: With output_shape, the padding is not that of the text's equations.
  - op: ConvTranspose
    when: same_padding and not dilated and uneven_strides
    verdict: refused
    reason: 'TractError: Failed analyse for node #2 "Y" ConvTranspose Caused by: 0: Infering facts 1: Applying rule GivenRule { (inputs[0].shape, inputs[1].shape) } 2: Invalid axis geometry for SAME padding: expect (kernel_len - 1) * dilation > stride - 1'
  - op: ConvTranspose
    when: same_padding and not padded
    verdict: refused
    reason: 'TractError: Failed analyse for node #2 "Y" ConvTranspose Caused by: 0: Infering facts 1: Applying rule GivenRule { (inputs[0].shape, inputs[1].shape) } 2: Invalid axis geometry for SAME padding: expect (kernel_len - 1) * dilation > stride - 1'
  - op: ConvTranspose
    when: same_padding and stride_over_kernel
    verdict: refused
    reason: 'TractError: Failed analyse for node #2 "Y" ConvTranspose Caused by: 0: Infering facts 1: Applying rule GivenRule { (inputs[0].shape, inputs[1].shape) } 2: Invalid axis geometry for SAME padding: expect (kernel_len - 1) * dilation > stride - 1'
  - op: ConvTranspose
    when: invalid == 'dilations_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks dilations_positive.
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
    when: invalid == 'strides_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks strides_per_axis.
  - op: ConvTranspose
    when: invalid == 'strides_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks strides_positive.
  - op: QLinearConv
    when: invalid == 'dilations_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: QLinearConv
    when: invalid == 'pads_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: QLinearConv
    when: invalid == 'strides_positive'
    verdict: crash
    reason: it died of SIGABRT
  - op: QLinearConv
    when: invalid == 'dilations_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks dilations_positive.
  - op: QLinearConv
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: QLinearConv
    when: invalid == 'strides_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks strides_per_axis.
  - op: DepthToSpace
    when: invalid == 'blocksize_positive'
    verdict: crash
    reason: it died of SIGABRT
  - op: SpaceToDepth
    when: invalid == 'blocksize_positive'
    verdict: crash
    reason: it died of SIGABRT
  - op: SpaceToDepth
    when: blocksize >= 2 and mode == 'CRD' and several_channels
    verdict: wrong_value
    reason: It ignores mode.
  - op: SpaceToDepth
    when: invalid == 'mode_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks mode_known.
  - op: Pad
    when: crops
    verdict: crash
    reason: it died of SIGABRT
  - op: Pad
    when: invalid == 'crop_within_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: Pad
    when: mode == 'reflect' and pad_beyond_axis and not has_value
    verdict: crash
    reason: it died of SIGABRT
  - op: Pad
    when: mode != 'constant' and pads_added and has_value
    verdict: wrong_value
    reason: It ignores mode.
  - op: Pad
    when: mode == 'reflect' and pad_reaches_axis
    verdict: wrong_value
    reason: Wrong values.
  - op: Pad
    when: dtype == 'bool' and uneven_pads
    verdict: refused
    reason: 'TractError: Evaluating #1 "output" Pad Caused by: Bool is not a number'
  - op: Pad
    when: dtype == 'bool' and innermost_padded
    verdict: refused
    reason: 'TractError: Evaluating #1 "output" Pad Caused by: Bool is not a number'
  - op: Pad
    when: dtype == 'bool' and nothing_left
    verdict: refused
    reason: 'TractError: running pass PropConst(0) Caused by: 0: Eager eval #1 "output" Pad during optimisation 1: Bool is not a number'
  - op: AveragePool
    when: invalid == 'kernel_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: AveragePool
    when: invalid == 'kernel_positive'
    verdict: crash
    reason: it died of SIGABRT
  - op: AveragePool
    when: invalid == 'pads_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: AveragePool
    when: invalid == 'strides_positive'
    verdict: crash
    reason: it died of SIGABRT
  - op: AveragePool
    when: invalid == 'dilations_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: AveragePool
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: AveragePool
    when: invalid == 'strides_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks strides_per_axis.
  - op: AveragePool
    when: invalid == 'dilations_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks dilations_positive.
  - op: MaxPool
    when: invalid == 'dilations_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: MaxPool
    when: invalid == 'kernel_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: MaxPool
    when: invalid == 'kernel_positive'
    verdict: crash
    reason: it died of SIGABRT
  - op: MaxPool
    when: invalid == 'pads_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: MaxPool
    when: invalid == 'strides_positive'
    verdict: crash
    reason: it died of SIGABRT
  - op: MaxPool
    when: indices and lowest_wins
    verdict: wrong_value
    reason: Its indices are wrong where a window holds only the lowest value.
  - op: MaxPool
    when: not integer and lowest_wins
    verdict: wrong_value
    reason: The maximum of minus infinity is the lowest finite float.
  - op: MaxPool
    when: invalid == 'dilations_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks dilations_positive.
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
    when: coordinate_transformation_mode == 'tf_crop_and_resize' and empty
    verdict: crash
    reason: it died of SIGABRT
  - op: Resize
    when: invalid == 'scales_or_sizes'
    verdict: crash
    reason: it died of SIGABRT
  - op: Resize
    when: invalid == 'sizes_not_negative'
    verdict: crash
    reason: it died of SIGABRT
  - op: Resize
    when: coordinate_transformation_mode in ['align_corners', 'tf_crop_and_resize'] and fractional_size and not float32_misses
    verdict:
      - wrong_value
      - imprecise
    reason: It uses the output's length before rounding, and not its whole length.
  - op: Resize
    when: dtype != 'uint8' and dtype != 'uint16' and dtype != 'int16' and mode == 'nearest' and integer
    verdict: wrong_value
    reason: Integers pass through a 32-bit type.
  - op: Resize
    when: coordinate_transformation_mode == 'pytorch_half_pixel' and mode != 'nearest' and to_one
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: Resize
    when: opset == 10 and mode == 'nearest'
    verdict: wrong_value
    reason: Wrong values.
  - op: Resize
    when: not constant_size
    verdict: refused
    reason: 'TractError: Resize Caused by: 0: in output_facts invocation for Y: Resize 1: Neither sizes nor scales makes sense: input_shape: [Val(1)], scale: None, sizes: None'
  - op: Resize
    when: invalid == 'scales_or_sizes'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks scales_or_sizes.
  - op: Resize
    when: invalid == 'scales_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks scales_positive.
  - op: Resize
    when: coordinate_transformation_mode != 'align_corners' and coordinate_transformation_mode != 'tf_crop_and_resize' and float32_misses
    verdict: imprecise
    reason: Rounding in float32 tips a coordinate to the neighbouring cell.
    cpu_dependent: true
  - op: Resize
    when: extrapolation_value == 37.0 and mode == 'cubic' and not same_shape and on_tie and extrapolates
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Resize
    when: dtype == 'float64' and mode == 'nearest'
    verdict: imprecise
    reason: It computes float64 in float32.
    cpu_dependent: true
  - op: Pow
    when: dtype == 'float16' and exponent_dtype in ['float32', 'float64']
    verdict: refused
    reason: 'TractError: Pow Caused by: Output mismatch after rewiring expansion for output #0: expected F16 got ,F64'
  - op: Pow
    when: dtype == 'int32' and exponent_dtype == 'int64'
    verdict: refused
    reason: 'TractError: Pow Caused by: Output mismatch after rewiring expansion for output #0: expected I32 got ,I64'
  - op: Pow
    when: dtype == 'float32' and exponent_dtype == 'float64'
    verdict: refused
    reason: 'TractError: Pow Caused by: Output mismatch after rewiring expansion for output #0: expected F32 got ,F64'
  - op: DynamicQuantizeLinear
    when: has_zero
    verdict: wrong_value
    reason: Wrong values.
