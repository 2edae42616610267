format: 1
engine: opencv
expectations:
  - op: Conv
    when: invalid == 'strides_positive'
    verdict: crash
    reason: it died of SIGFPE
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
    reason: it died of SIGFPE
  - op: ConvInteger
    when: invalid == 'group_positive'
    verdict: crash
    reason: it died of SIGFPE
  - op: ConvInteger
    when: invalid == 'strides_positive'
    verdict: crash
    reason: it died of SIGFPE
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
  - op: ConvTranspose
    when: invalid == 'strides_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks strides_positive.
  - op: QLinearConv
    when: group in [1, 3] and empty
    verdict: crash
    reason: it died of SIGFPE
  - op: QLinearConv
    when: invalid == 'strides_positive'
    verdict: crash
    reason: it died of SIGFPE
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
    when: invalid == 'blocksize_positive'
    verdict: crash
    reason: it died of SIGFPE
  - op: DepthToSpace
    when: dtype == 'float16' and empty
    verdict: wrong_dtype
    reason: An empty float16 tensor comes back as float32.
  - op: SpaceToDepth
    when: invalid == 'blocksize_positive'
    verdict: crash
    reason: it died of SIGFPE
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
    when: invalid == 'strides_positive'
    verdict: crash
    reason: it died of SIGFPE
  - op: AveragePool
    when: dtype == 'float16' and empty
    verdict: wrong_dtype
    reason: An empty float16 tensor comes back as float32.
  - op: LpPool
    when: invalid == 'strides_positive'
    verdict: crash
    reason: it died of SIGFPE
  - op: LpPool
    when: dtype == 'float16' and empty
    verdict: wrong_dtype
    reason: An empty float16 tensor comes back as float32.
  - op: MaxPool
    when: invalid == 'strides_positive'
    verdict: crash
    reason: it died of SIGFPE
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
  - op: Pow
    when: integer and exponent in [None, 0.5]
    verdict: wrong_value
    reason: Wrong values.
  - op: Pow
    when: rank == 1
    verdict: wrong_value
    reason: The output differs from run to run.
    cpu_dependent: true
  - op: Pow
    when: invalid == 'shapes_broadcast'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks shapes_broadcast.
