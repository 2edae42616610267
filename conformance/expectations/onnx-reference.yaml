format: 1
engine: onnx-reference
expectations:
  - op: Conv
    when: invalid == 'auto_pad_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks auto_pad_known.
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
    when: invalid == 'dilations_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks dilations_positive.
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
    when: invalid == 'kernel_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_positive.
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
    when: invalid == 'kernel_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_positive.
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
