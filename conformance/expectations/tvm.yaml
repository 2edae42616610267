format: 1
engine: tvm
expectations:
  - op: Conv
    when: invalid == 'dilations_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks dilations_per_axis.
  - op: Conv
    when: invalid == 'dilations_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks dilations_positive.
  - op: Conv
    when: invalid == 'kernel_shape_matches_filter'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_shape_matches_filter.
  - op: Conv
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: Conv
    when: invalid == 'pads_not_negative'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_not_negative.
  - op: Conv
    when: invalid == 'pads_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_per_axis.
  - op: ConvTranspose
    when: has_output_shape
    verdict:
      - wrong_shape
      - wrong_value
    reason: It ignores output_shape.
  - op: ConvTranspose
    when: invalid == 'dilations_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks dilations_per_axis.
  - op: ConvTranspose
    when: invalid == 'kernel_shape_matches_filter'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_shape_matches_filter.
  - op: ConvTranspose
    when: invalid == 'output_padding_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks output_padding_per_axis.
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
    when: invalid == 'pads_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_per_axis.
  - op: SpaceToDepth
    when: blocksize >= 2 and mode == 'CRD' and several_channels
    verdict: wrong_value
    reason: It ignores mode.
  - op: SpaceToDepth
    when: invalid == 'mode_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks mode_known.
  - op: Pad
    when: dtype == 'float4_e2m1fn' and pads_added
    verdict: crash
    reason: it died of SIGSEGV
    cpu_dependent: true
  - op: Pad
    when: mode == 'reflect' and pad_reaches_axis
    verdict: wrong_value
    reason: A long reflection reads beyond the input.
  - op: Pad
    when: dtype == 'float8_e5m2fnuz' and mode == 'constant' and pads_added and nonzero_value
    verdict: wrong_value
    reason: The constant is encoded with the bias of the other float8 type.
  - op: Pad
    when: not constant_pads
    verdict: refused
    reason: "AttributeError: 'Var' object has no attribute 'value'"
  - op: Pad
    when: dtype == 'float4_e2m1fn' and asymmetric_pads
    verdict: refused
    reason: 'InternalError: Check failed: dtype.bits % 8 == 0 (4 vs. 0) :'
  - op: AveragePool
    when: same_padding and dilated and padded
    verdict:
      - wrong_shape
      - wrong_value
    reason: Automatic padding is computed from the undilated kernel.
  - op: AveragePool
    when: invalid == 'kernel_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_positive.
  - op: AveragePool
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: AveragePool
    when: invalid == 'pads_not_negative'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_not_negative.
  - op: AveragePool
    when: invalid == 'pads_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_per_axis.
  - op: AveragePool
    when: invalid == 'dilations_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks dilations_per_axis.
  - op: LpPool
    when: same_padding and dilated
    verdict:
      - wrong_shape
      - wrong_value
    reason: Automatic padding is computed from the undilated kernel.
  - op: LpPool
    when: ceil_mode and pad_shortfall == 0 and not pointwise and cells_left_over
    verdict: wrong_value
    reason: It scales a window that overhangs as if it were whole.
  - op: LpPool
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: LpPool
    when: invalid == 'pads_not_negative'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_not_negative.
  - op: LpPool
    when: invalid == 'pads_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_per_axis.
  - op: LpPool
    when: invalid == 'dilations_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks dilations_per_axis.
  - op: MaxPool
    when: auto_pad == 'SAME_LOWER' and strided
    verdict: wrong_shape
    reason: SAME_LOWER rounds the size down.
  - op: MaxPool
    when: not integer and lowest_wins
    verdict: wrong_value
    reason: The maximum of minus infinity is the lowest finite float.
  - op: MaxPool
    when: second_output
    verdict: refused
    reason: 'AssertionError: Missing outputs during conversion. Expected 2 but Got 1 in MaxPool.'
  - op: MaxPool
    when: same_padding and empty
    verdict: refused
    reason: "TypeError: int() argument must be a string, a bytes-like object or a real number, not 'Var'"
  - op: MaxPool
    when: invalid == 'dilations_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks dilations_per_axis.
  - op: MaxPool
    when: invalid == 'dilations_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks dilations_positive.
  - op: MaxPool
    when: invalid == 'kernel_positive'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks kernel_positive.
  - op: MaxPool
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: MaxPool
    when: invalid == 'pads_not_negative'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_not_negative.
  - op: MaxPool
    when: invalid == 'pads_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_per_axis.
  - op: Resize
    when: not same_shape and outer_axes
    verdict: wrong_shape
    reason: It leaves the first two axes as they are.
  - op: Resize
    when: antialias and shrinks
    verdict: wrong_value
    reason: It ignores antialias.
  - op: Resize
    when: dtype != 'uint8' and dtype != 'int8' and mode == 'nearest' and integer
    verdict: wrong_value
    reason: Integers pass through a 32-bit type.
  - op: Resize
    when: rank == 5 and exclude_outside
    verdict: wrong_value
    reason: resize3d applies exclude_outside with the weights of another axis.
  - op: Resize
    when: whole_scales and outer_axes
    verdict: wrong_value
    reason: Wrong values.
  - op: Resize
    when: has_axes
    verdict: refused
    reason: 'ValueError: Resize2D expects the given output image size to be a 2-dim shape, while the given one has ndim 0'
  - op: Resize
    when: opset == 11 and by_sizes
    verdict: refused
    reason: 'AssertionError: Only one of scales and sizes can be provided in Resize.'
  - op: Resize
    when: has_axes
    verdict: refused
    reason: 'IndexError: index 1 is out of bounds for axis 0 with size 1'
  - op: Resize
    when: has_axes
    verdict: refused
    reason: 'IndexError: list index out of range'
  - op: Resize
    when: coordinate_transformation_mode in ['align_corners', 'tf_crop_and_resize'] and not enlarges and unscaled_inner_axis and not on_tie
    verdict: refused
    reason: 'InternalError: Check failed: fb->value != 0 (0 vs. 0) : Divide by zero'
  - op: Resize
    when: invalid == 'nearest_mode_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks nearest_mode_known.
  - op: Resize
    when: invalid == 'roi_per_axis' and opset >= 13
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks roi_per_axis.
  - op: Resize
    when: invalid == 'policy_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks policy_known.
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
    when: 'true'
    verdict: refused
    reason: "TypeError: object of type 'NoneType' has no len()"
  - op: Pow
    when: dtype in ['bfloat16', 'float32', 'int64'] and exponent_dtype != 'float32'
    verdict: refused
    reason: 'TypeError: Binary operators must have the same datatype for both operands. However, R.power(X, Y) uses datatype T.float32 on the LHS (Type of R.Tensor((), dtype="float32")), and datatype T.uint32 on the RHS (Type of R.Tensor((), dtype="uint32")).'
  - op: Pow
    when: dtype != 'float32' and exponent_dtype != 'float16' and exponent_dtype != 'float64'
    verdict: refused
    reason: 'TypeError: Binary operators must have the same datatype for both operands. However, R.power(X, Y) uses datatype T.int32 on the LHS (Type of R.Tensor((), dtype="int32")), and datatype T.uint64 on the RHS (Type of R.Tensor((), dtype="uint64")).'
  - op: Pow
    when: dtype != 'float64' and exponent_dtype in ['float64', 'int32', 'int64']
    verdict: refused
    reason: 'TypeError: Binary operators must have the same datatype for both operands. However, R.power(X, R.const(0, "int32")) uses datatype T.float32 on the LHS (Type of R.Tensor((), dtype="float32")), and datatype T.int32 on the RHS (Type of R.Tensor((), dtype="int32")).'
  - op: Pow
    when: dtype in ['bfloat16', 'float32', 'int64'] and exponent_dtype != 'float32'
    verdict: refused
    reason: 'TypeError: Binary operators must have the same datatype for both operands. However, R.power(X, metadata["ir.GenericConst"][0]) # Metadata omitted. Use show_meta=True in script() method to show it. uses datatype T.float32 on the LHS (Type of R.Tensor((), dtype="float32")), and datatype T.uint8 on the RHS (Type '
  - op: Pow
    when: dtype != 'float16' and exponent_dtype in ['float16', 'int16', 'int64']
    verdict: refused
    reason: 'TypeError: Binary operators must have the same datatype for both operands. However, R.power(X, R.const(0.5, "float16")) uses datatype T.float64 on the LHS (Type of R.Tensor((), dtype="float64")), and datatype T.float16 on the RHS (Type of R.Tensor((), dtype="float16")).'
  - op: Pow
    when: dtype != 'float32' and exponent_dtype in ['float32', 'int32', 'int8']
    verdict: refused
    reason: 'TypeError: Binary operators must have the same datatype for both operands. However, R.power(X, R.const(0.5, "float32")) uses datatype T.bfloat16 on the LHS (Type of R.Tensor((), dtype="bfloat16")), and datatype T.float32 on the RHS (Type of R.Tensor((), dtype="float32")).'
  - op: Pow
    when: dtype != 'float32' and exponent_dtype != 'float16' and exponent_dtype != 'float64'
    verdict: refused
    reason: 'TypeError: Binary operators must have the same datatype for both operands. However, R.power(X, metadata["ir.GenericConst"][0]) # Metadata omitted. Use show_meta=True in script() method to show it. uses datatype T.float16 on the LHS (Type of R.Tensor((), dtype="float16")), and datatype T.uint8 on the RHS (Type '
  - op: Pow
    when: dtype != 'float16' and exponent_dtype == 'float16'
    verdict: refused
    reason: 'TypeError: Binary operators must have the same datatype for both operands. However, R.power(X, metadata["ir.GenericConst"][0]) # Metadata omitted. Use show_meta=True in script() method to show it. uses datatype T.float64 on the LHS (Type of R.Tensor((1,), dtype="float64")), and datatype T.float16 on the RHS (T'
  - op: Pow
    when: dtype != 'float64' and exponent_dtype == 'float64'
    verdict: refused
    reason: 'TypeError: Binary operators must have the same datatype for both operands. However, R.power(X, Y) uses datatype T.float16 on the LHS (Type of R.Tensor((), dtype="float16")), and datatype T.float64 on the RHS (Type of R.Tensor((), dtype="float64")).'
  - op: Pow
    when: dtype != 'float64' and exponent_dtype == 'float64'
    verdict: refused
    reason: 'TypeError: Binary operators must have the same datatype for both operands. However, R.power(X, metadata["ir.GenericConst"][0]) # Metadata omitted. Use show_meta=True in script() method to show it. uses datatype T.float16 on the LHS (Type of R.Tensor((1,), dtype="float16")), and datatype T.float64 on the RHS (T'
  - op: DynamicQuantizeLinear
    when: has_zero
    verdict: wrong_value
    reason: Wrong values.
