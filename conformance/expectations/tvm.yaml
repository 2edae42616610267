format: 1
engine: tvm
expectations:
  - op: Conv
    when: invalid == 'dilations_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks dilations_per_axis.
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
    flaky: true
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
    when: "'not_finite' in unusual"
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
  - op: Dropout
    when: has_mask
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 () = 1 for bool () = True.'
  - op: Elu
    when: dtype != 'float32'
    verdict: refused
    reason: 'TypeError: Binary operators must have the same datatype for both operands. However, R.subtract(R.const(1.0, "float32"), lv) uses datatype T.float32 on the LHS (Type of R.Tensor((), dtype="float32")), and datatype T.float16 on the RHS (Type of R.Tensor((), dtype="float16")).'
  - op: HardSigmoid
    when: dtype == 'float64' and alpha == 0.20000000298023224 and not large_values
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: LeakyRelu
    when: dtype == 'float64' and alpha == 0.009999999776482582
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: PRelu
    when: invalid == 'broadcasts_to_input'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks broadcasts_to_input.
  - op: Selu
    when: dtype != 'float32'
    verdict: refused
    reason: 'TypeError: Binary operators must have the same datatype for both operands. However, R.subtract(R.const(1.0, "float32"), lv) uses datatype T.float32 on the LHS (Type of R.Tensor((), dtype="float32")), and datatype T.float16 on the RHS (Type of R.Tensor((), dtype="float16")).'
  - op: Shrink
    when: dtype in ['uint16', 'uint32', 'uint64', 'uint8']
    verdict: refused
    reason: 'InternalError: Check failed: (value >= 0) is false: cannot make uint from negative value -1'
  - op: ThresholdedRelu
    when: not finite
    verdict: wrong_value
    reason: Wrong values.
  - op: ThresholdedRelu
    when: dtype != 'float32'
    verdict: refused
    reason: 'TypeError: Binary operators must have the same datatype for both operands. However, R.multiply(lv1, X) uses datatype T.float32 on the LHS (Type of R.Tensor((), dtype="float32")), and datatype T.float64 on the RHS (Type of R.Tensor((), dtype="float64")).'
  - op: Attention
    verdict: refused
    reason: "KeyError: 'num_heads'"
  - op: Max
    when: not finite and count <= 2
    verdict: wrong_value
    reason: 'Wrong values: float32 (2, 1) = [[inf], [-3.402823e+38]] for float32 (2, 1) = [[inf], [-inf]].'
  - op: Min
    when: not finite
    verdict: wrong_value
    reason: 'Wrong values: float32 () = 3.402823e+38 for float32 () = inf.'
  - op: Mod
    when: not fmod and not integer and not large_values
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1) = [[[nan]]] for float32 (1, 1, 1) = [[[1]]].'
  - op: Mod
    when: dtype == 'bfloat16' and fmod
    verdict: refused
    reason: "TypeError: dtype mismatch on BufferStore: buffer's dtype is `T.uint16`, the lanes of indexing are: `1`, the scalability is: `0`, but RHS's dtype is `T.bfloat16`"
  - op: Mod
    when: invalid == 'fmod_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks fmod_known.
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
  - op: Sign
    when: dtype in ['uint16', 'uint32', 'uint64', 'uint8']
    verdict: refused
    reason: 'InternalError: Check failed: (value >= 0) is false: cannot make uint from negative value -1'
  - op: Gather
    when: invalid == 'indices_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks indices_in_range.
  - op: GatherElements
    when: invalid == 'indices_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks indices_in_range.
  - op: GatherND
    when: invalid == 'indices_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks indices_in_range.
  - op: OneHot
    when: dtype != 'int64' and dtype != 'bool' and dtype != 'float64'
    verdict: wrong_dtype
    reason: 'Wrong dtype: float64 (0, 4) for float32 (0, 4).'
  - op: OneHot
    when: axis == -2
    verdict: refused
    reason: 'IndexError: Index 1 out of bounds 1'
  - op: OneHot
    when: not scalar_depth
    verdict: refused
    reason: 'TypeError: Mismatched type on argument #3 when calling: `relax.op.one_hot(0: ir.Expr, 1: ir.Expr, 2: ir.Expr, 3: int, 4: int) -> ir.Expr`. Expected `int` but got `ffi.Array`'
  - op: OneHot
    when: depth_dtype == 'float32'
    verdict: refused
    reason: 'TypeError: Mismatched type on argument #3 when calling: `relax.op.one_hot(0: ir.Expr, 1: ir.Expr, 2: ir.Expr, 3: int, 4: int) -> ir.Expr`. Expected `int` but got `float`'
  - op: Scatter
    when: invalid == 'axis_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks axis_in_range.
  - op: ScatterElements
    when: rank >= 3 and partial
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 3, 2) = [[[1, 2], [3, 4], [5, 6]]] for float32 (1, 3, 2) = [[[1, 2], [2, 4], [5, 6]]].'
  - op: ScatterElements
    when: invalid == 'indices_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks indices_in_range.
  - op: ScatterND
    when: constant_indices and no_indices
    verdict: refused
    reason: 'ValueError: ScatterND op requires the updates tensor to have the shape with constraint: `updates.shape = indices.shape[:-1] + data.shape[K:]`, but got updates.shape: R.shape([v]), indices.shape: R.shape([0, 1]), data.shape: R.shape([1])'
  - op: ScatterND
    when: invalid == 'indices_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks indices_in_range.
  - op: Slice
    when: starts_before_first
    verdict: wrong_shape
    reason: It ignores the input steps.
  - op: Slice
    when: empty_output
    verdict: refused
    reason: 'InternalError: Check failed: (strides[i] < 0 ? (end_i <= begin_i) : (begin_i <= end_i)) is false: : Input [Begin=1, End=0] is invalid for axis=0'
  - op: Slice
    when: empty_output
    verdict: refused
    reason: 'ValueError: negative dimensions are not allowed'
  - op: Unique
    when: rank >= 2 and axis == None and has_counts
    verdict: refused
    reason: 'RuntimeError: Check failed: input_shape.size() == size (2 vs. 1) : ErrorContext(match_cast, ty=R.Tensor((inverse_numbers,), dtype="int64")) match_cast shape size mismatch.'
  - op: Unique
    when: rank >= 2 and axis == None and has_inverse
    verdict: refused
    reason: 'RuntimeError: Check failed: input_shape.size() == size (2 vs. 1) : ErrorContext(match_cast, ty=R.Tensor((inverse_numbers,), dtype="int64")) match_cast shape size mismatch.'
  - op: Einsum
    when: empty
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: Gemm
    when: empty
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: MatMul
    when: empty
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: BitShift
    when: beyond_width
    verdict: wrong_value
    reason: 'Wrong values: int32 () = 1 for int32 () = 0.'
  - op: Equal
    when: dtype == 'bool'
    verdict: refused
    reason: 'InternalError: LLVM module verification failed'
  - op: IsInf
    when: rank >= 1 and not detect_positive
    verdict: wrong_value
    reason: 'Wrong values: bool (3,) = [False, False, True] for bool (3,) = [False, False, False].'
  - op: IsInf
    when: not detect_negative and has_zero
    verdict: wrong_value
    reason: It ignores detect_negative.
  - op: BatchNormalization
    when: dtype in ['bfloat16', 'float16'] and not mixed_types
    verdict:
      - wrong_dtype
      - wrong_value
    reason: 'Wrong dtype: float32 (1, 1) = [[1.00001]] for bfloat16 (1, 1) = [[1.00001]].'
  - op: BatchNormalization
    when: training_mode
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [0.1] for float32 (1,) = [0.9].'
  - op: BatchNormalization
    when: rank == 1
    verdict: refused
    reason: 'ValueError: In ir.Op(span=None, ty=ir.Type(span=None), name="relax.nn.batch_norm", description="", arguments=(ir.ArgumentInfo(name="data", type_info="Tensor", description="Input to which batch_norm will be applied."), ir.ArgumentInfo(name="gamma", type_info="Tensor", description="The gamma scale factor."), ir.A'
  - op: BatchNormalization
    when: dtype == 'float64' and epsilon == 9.999999747378752e-06
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Hardmax
    when: not finite
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [0] for float32 (1,) = [1].'
  - op: Hardmax
    when: dtype == 'bfloat16'
    verdict: refused
    reason: 'InternalError: Check failed: (ffi::StructuralEqual()(value->ty, var->ty)) is false:'
  - op: InstanceNormalization
    when: dtype == 'float64' and epsilon == 9.999999747378752e-06 and not single_cell
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: LRN
    when: even_size
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1, 2, 1) = [[[0.9999626], [0.9999626]]] for float32 (1, 1, 1) = [[[0.9999625]]].'
  - op: LRN
    when: dtype != 'float32'
    verdict: refused
    reason: 'TypeError: Binary operators must have the same datatype for both operands. However, R.multiply(lv3, R.const(9.9999997473787516e-05, "float32")) uses datatype T.float64 on the LHS (Type of R.Tensor((1, 1, 1), dtype="float64")), and datatype T.float32 on the RHS (Type of R.Tensor((), dtype="float32")).'
  - op: LRN
    when: several_channels and even_size
    verdict: refused
    reason: 'ValueError: In ir.Op(span=None, ty=ir.Type(span=None), name="relax.divide", description="", arguments=(ir.ArgumentInfo(name="x1", type_info="Tensor", description="The first input tensor."), ir.ArgumentInfo(name="x2", type_info="Tensor", description="The second input tensor.")), attrs_type_key="", num_inputs=2, '
  - op: LayerNormalization
    when: has_statistics
    verdict: wrong_shape
    reason: 'Wrong shape: float32 () = 0 for float32 (1,) = [1].'
  - op: LayerNormalization
    when: scale_broadcasts
    verdict: refused
    reason: 'ValueError: ir.Op(span=None, ty=ir.Type(span=None), name="relax.nn.layer_norm", description="", arguments=(ir.ArgumentInfo(name="data", type_info="Tensor", description="Input to which layer_norm will be applied."), ir.ArgumentInfo(name="gamma", type_info="Tensor", description="The gamma scale factor."), ir.Argu'
  - op: LayerNormalization
    when: dtype in ['bfloat16', 'float64']
    verdict: refused
    reason: 'ValueError: ir.Op(span=None, ty=ir.Type(span=None), name="relax.nn.layer_norm", description="", arguments=(ir.ArgumentInfo(name="data", type_info="Tensor", description="Input to which layer_norm will be applied."), ir.ArgumentInfo(name="gamma", type_info="Tensor", description="The gamma scale factor."), ir.Argu'
  - op: LayerNormalization
    when: not negative_axis and scale_per_row
    verdict: refused
    reason: 'ValueError: In ir.Op(span=None, ty=ir.Type(span=None), name="relax.nn.layer_norm", description="", arguments=(ir.ArgumentInfo(name="data", type_info="Tensor", description="Input to which layer_norm will be applied."), ir.ArgumentInfo(name="gamma", type_info="Tensor", description="The gamma scale factor."), ir.A'
  - op: MeanVarianceNormalization
    when: epsilon == 0.5
    verdict: wrong_value
    reason: It ignores epsilon.
  - op: MeanVarianceNormalization
    when: dtype != 'float32'
    verdict: refused
    reason: 'TypeError: Binary operators must have the same datatype for both operands. However, R.power(X, R.const(2.0, "float32")) uses datatype T.bfloat16 on the LHS (Type of R.Tensor((1, 1, 1, 1), dtype="bfloat16")), and datatype T.float32 on the RHS (Type of R.Tensor((), dtype="float32")).'
  - op: RMSNormalization
    when: mixed_types
    verdict: wrong_dtype
    reason: 'Wrong dtype: float16 (1, 1) = [[1]] for float32 (1, 1) = [[0.999995]].'
  - op: RMSNormalization
    when: scale_broadcasts
    verdict: refused
    reason: 'ValueError: ir.Op(span=None, ty=ir.Type(span=None), name="relax.nn.rms_norm", description="", arguments=(ir.ArgumentInfo(name="data", type_info="Tensor", description="Input to which rms_norm will be applied."), ir.ArgumentInfo(name="weight", type_info="Tensor", description="The scale factor.")), attrs_type_key='
  - op: RMSNormalization
    when: first_axis
    verdict: refused
    reason: 'InternalError: Check failed: shape.size() == indices.size() (1 vs. 0) : Tensor dimension mismatch in read ndim = 1, indices.size=0'
  - op: RMSNormalization
    when: not last_axis and unit_axis
    verdict: refused
    reason: 'ValueError: ir.Op(span=None, ty=ir.Type(span=None), name="relax.nn.rms_norm", description="", arguments=(ir.ArgumentInfo(name="data", type_info="Tensor", description="Input to which rms_norm will be applied."), ir.ArgumentInfo(name="weight", type_info="Tensor", description="The scale factor.")), attrs_type_key='
  - op: Cast
    when: to_float8
    verdict: wrong_value
    reason: 'Wrong values: float8_e4m3fnuz () = 0.5 for float8_e4m3fnuz () = 1.'
  - op: Cast
    when: dtype != 'float16' and dtype != 'float64' and not integer and large_values and not to_float8
    verdict: wrong_value
    reason: 'Wrong values: float32 () = 48 for float32 () = 24.'
  - op: Cast
    when: to in ['float4_e2m1fn', 'float6_e2m3fn', 'int2', 'int4', 'uint2', 'uint4']
    verdict: refused
    reason: 'InternalError: Check failed: dtype.bits % 8 == 0 (4 vs. 0) :'
  - op: Cast
    when: to in ['float4_e2m1fn', 'float6_e2m3fn', 'float6_e3m2fn']
    verdict: refused
    reason: 'InternalError: Check failed: (from.MatchesCode(DLDataTypeCode::kDLFloat) && to.MatchesCode(DLDataTypeCode::kDLFloat)) is false:'
  - op: Cast
    when: dtype in ['float4_e2m1fn', 'float6_e2m3fn', 'float6_e3m2fn'] and to != 'bool'
    verdict: refused
    reason: 'InternalError: Check failed: (from.MatchesCode(DLDataTypeCode::kDLFloat) && to.MatchesCode(DLDataTypeCode::kDLFloat)) is false:'
  - op: CastLike
    when: dtype != 'bool' and rank == 2 and to_dtype != 'float8_e4m3fn' and to_float8
    verdict: wrong_value
    reason: 'Wrong values: float8_e5m2fnuz (1, 1) = [[-0.5]] for float8_e5m2fnuz (1, 1) = [[-1]].'
  - op: CastLike
    when: has_zero and has_negative and not large_values and to_float8
    verdict: wrong_value
    reason: 'Wrong values: float8_e4m3fn (5,) = [0, 3.5, 2, -0.5, 1] for float8_e4m3fn (5,) = [-0.0, 3.5, 2, -0.5, 1].'
  - op: CastLike
    when: to_dtype == 'float8_e4m3fn' and huge_values
    verdict: wrong_value
    reason: 'Wrong values: float8_e4m3fn () = -0.34375 for float8_e4m3fn () = -448.'
  - op: CastLike
    when: dtype == 'float8_e4m3fn' and not to_float8
    verdict: wrong_value
    reason: 'Wrong values: float16 () = 0.01269531 for float16 () = 0.009765625.'
  - op: CastLike
    when: dtype == 'float8_e4m3fnuz'
    verdict: wrong_value
    reason: 'Wrong values: float16 () = 0.008789062 for float16 () = 0.0009765625.'
  - op: CastLike
    when: dtype == 'float8_e5m2fnuz'
    verdict: wrong_value
    reason: 'Wrong values: float16 () = -6144 for float16 () = -3072.'
  - op: CastLike
    when: dtype == 'float8_e5m2' and rank == 2
    verdict: wrong_value
    reason: Wrong values.
  - op: CastLike
    when: not saturate and round_mode == 'nearest' and has_zero
    verdict: wrong_value
    reason: It ignores round_mode.
  - op: CastLike
    when: to_dtype in ['float4_e2m1fn', 'int2', 'int4', 'uint2', 'uint4']
    verdict: refused
    reason: 'InternalError: Check failed: dtype.bits % 8 == 0 (4 vs. 0) :'
  - op: CastLike
    when: to_dtype == 'float4_e2m1fn'
    verdict: refused
    reason: 'InternalError: Check failed: (from.MatchesCode(DLDataTypeCode::kDLFloat) && to.MatchesCode(DLDataTypeCode::kDLFloat)) is false:'
  - op: CastLike
    when: dtype == 'float4_e2m1fn'
    verdict: refused
    reason: 'InternalError: Check failed: (from.MatchesCode(DLDataTypeCode::kDLFloat) && to.MatchesCode(DLDataTypeCode::kDLFloat)) is false:'
  - op: DynamicQuantizeLinear
    when: has_zero
    verdict: wrong_value
    reason: 'Wrong values: uint8 () = 255 for uint8 () = 0.'
  - op: MatMulInteger
    when: empty
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: QuantizeLinear
    when: code_dtype in ['int4', 'uint4']
    verdict: refused
    reason: 'InternalError: Check failed: arr_size == nbytes (1 vs. 2) : TensorCopyFromBytes: size mismatch'
  - op: QuantizeLinear
    when: dtype == 'float16' and code_dtype == 'uint16'
    verdict: refused
    reason: 'ValueError: Check failed: value <= support::kMaxFloat16 (65535 vs. 65504) : Literal value 65535 exceeds maximum of float16'
  - op: ArgMax
    when: has_negative and not long_axis and ties
    verdict: wrong_value
    reason: 'Wrong values: int64 (1,) = [-1] for int64 (1,) = [0].'
  - op: ArgMax
    when: opset >= 12 and has_negative and unit_axis
    verdict: wrong_value
    reason: 'Wrong values: int64 (1,) = [-1] for int64 (1,) = [0].'
  - op: ArgMax
    when: dtype == 'bfloat16'
    verdict: refused
    reason: 'InternalError: Check failed: (ffi::StructuralEqual()(value->ty, var->ty)) is false:'
  - op: ArgMin
    when: dtype == 'bfloat16'
    verdict: refused
    reason: 'InternalError: Check failed: (ffi::StructuralEqual()(value->ty, var->ty)) is false:'
  - op: ReduceL1
    when: has_negative and reduced_axes == 0
    verdict: wrong_value
    reason: It returns its input unchanged.
  - op: ReduceL1
    when: empty
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: ReduceL2
    when: reduced_axes != 1 and not many_terms
    verdict: wrong_value
    reason: 'Wrong values: float32 () = -1 for float32 () = 1.'
  - op: ReduceLogSum
    when: noop_with_empty_axes and no_axis_named
    verdict: wrong_value
    reason: It returns its input unchanged.
  - op: ReduceLogSum
    when: empty
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [nan] for float32 (1,) = [-inf].'
  - op: ReduceLogSumExp
    when: empty
    verdict: wrong_value
    reason: It gives NaN for minus infinity, in most runs but not in all.
    flaky: true
  - op: ReduceMax
    when: not large_values and reduced_axes >= 1 and not many_terms
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [-3.402823e+38] for float32 (1,) = [-inf].'
  - op: ReduceMax
    when: dtype == 'bool' and reduced_axes >= 1
    verdict: refused
    reason: 'InternalError: Cannot decide min_value for typeT.bool'
  - op: ReduceMean
    when: dtype in ['int32', 'uint32'] and reduced_axes >= 1
    verdict: wrong_dtype
    reason: 'Wrong dtype: int64 (1,) = [1] for int32 (1,) = [1].'
  - op: ReduceMin
    when: empty
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: ReduceMin
    when: dtype == 'bool' and not single_term
    verdict: refused
    reason: 'InternalError: Cannot decide max_value for typeT.bool'
  - op: ReduceProd
    when: empty
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: ReduceSum
    when: empty
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: ReduceSumSquare
    when: noop_with_empty_axes and no_axis_named
    verdict: wrong_value
    reason: It returns its input unchanged.
  - op: ReduceSumSquare
    when: empty
    verdict: wrong_value
    reason: The output differs from run to run.
    flaky: true
  - op: TopK
    when: dtype == 'bfloat16'
    verdict: wrong_value
    reason: 'Wrong values: bfloat16 (1,) = [-1] for bfloat16 (1,) = [2].'
  - op: Constant
    when: empty_output
    verdict: refused
    reason: 'InternalError: Check failed: (read_ret) is false: Invalid DLTensor file format'
  - op: Constant
    when: sparse
    verdict: refused
    reason: 'ValueError: Cannot parse attribute: name: "sparse_value" type: SPARSE_TENSOR sparse_tensor { values { dims: 2 data_type: 9 raw_data: "\001\001" } indices { dims: 2 data_type: 7 raw_data: "\001\000\000\000\000\000\000\000\005\000\000\000\000\000\000\000" } dims: 2 dims: 3 } .'
  - op: Constant
    when: value == None
    verdict: refused
    reason: 'ValueError: no value in Constant'
  - op: Constant
    when: dtype in ['int2', 'int4', 'uint2', 'uint4'] and rank >= 1
    verdict: refused
    reason: 'InternalError: Check failed: arr_size == nbytes (3 vs. 6) : TensorCopyFromBytes: size mismatch'
  - op: ConstantOfShape
    when: rank == 0 and value != None
    verdict: refused
    reason: "ValueError: broadcast_to expects the input shape to have the number of ndim at least as the input tensor's. However, the given tensor has ndim 1 while the target shape has ndim 0"
  - op: Expand
    when: beyond_shape and not constant_shape
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (0, 1, 0) for float32 (0, 2, 0).'
  - op: Expand
    when: empty and constant_shape
    verdict: refused
    reason: "AttributeError: 'Var' object has no attribute 'value'"
  - op: Expand
    when: empty_output and constant_shape
    verdict: refused
    reason: 'ValueError: ONNX Expand: Invalid target dimension 0 at possition 0. Target dimensions must be >= 1.'
  - op: Expand
    when: short_shape and not constant_shape
    verdict: refused
    reason: "ValueError: broadcast_to expects the input shape to have the number of ndim at least as the input tensor's. However, the given tensor has ndim 3 while the target shape has ndim 1"
  - op: Expand
    when: short_shape and not constant_shape
    verdict: refused
    reason: "AttributeError: 'Var' object has no attribute 'value'"
  - op: EyeLike
    when: dtype != 'bool' and dtype_attribute != None
    verdict: refused
    reason: 'ValueError: dtype mismatch between input (float32) and attribute (7)'
  - op: EyeLike
    when: dtype == 'bool' and dtype_attribute in ['float32', 'float64', 'int64']
    verdict: refused
    reason: 'ValueError: dtype mismatch between input (bool) and attribute (1)'
  - op: Flatten
    when: dtype == 'float4_e2m1fn'
    verdict: refused
    reason: 'InternalError: Check failed: dtype.bits % 8 == 0 (4 vs. 0) :'
  - op: NonZero
    when: rank == 0
    verdict: wrong_shape
    reason: A scalar gives the shape (1, N), where the text has (0, N).
  - op: Reshape
    when: not constant_shape
    verdict: refused
    reason: 'TypeError: Reshape requires the input new shape to be Shape. However, the given one is relax.TensorType'
  - op: Reshape
    when: dtype == 'float4_e2m1fn'
    verdict: refused
    reason: 'InternalError: Check failed: dtype.bits % 8 == 0 (4 vs. 0) :'
  - op: Split
    when: empty_part
    verdict: refused
    reason: 'InternalError: Check failed: idx_node->value > back_node->value (2 vs. 2) : split_indices must be sorted'
  - op: Split
    when: invalid == 'parts_fill_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks parts_fill_axis.
  - op: Squeeze
    when: dtype == 'float4_e2m1fn'
    verdict: refused
    reason: 'InternalError: Check failed: dtype.bits % 8 == 0 (4 vs. 0) :'
  - op: Tile
    when: rank == 0 and not constant_repeats
    verdict: refused
    reason: 'ValueError: Dynamic Tile requires known input rank and repeats length.'
  - op: Tile
    when: invalid == 'repeats_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks repeats_per_axis.
  - op: Transpose
    when: dtype == 'float4_e2m1fn'
    verdict: refused
    reason: 'InternalError: Check failed: dtype.bits % 8 == 0 (4 vs. 0) :'
  - op: Unsqueeze
    when: dtype == 'float4_e2m1fn'
    verdict: refused
    reason: 'InternalError: Check failed: dtype.bits % 8 == 0 (4 vs. 0) :'
  - op: GlobalMaxPool
    when: dtype != 'bfloat16' and not finite
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1) = [[[-3.402823e+38]]] for float32 (1, 1, 1) = [[[-inf]]].'
  - op: GridSample
    when: dtype in ['bfloat16', 'float16', 'int32', 'int64', 'uint8'] and not nearest
    verdict: wrong_dtype
    reason: Wrong dtype.
  - op: GridSample
    when: invalid == 'grid_matches_input'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks grid_matches_input.
  - op: MaxUnpool
    when: has_output_shape
    verdict: refused
    reason: "AttributeError: 'GenericConst' object has no attribute 'tolist'"
  - op: NonMaxSuppression
    when: not empty_output
    verdict: wrong_shape
    reason: 'Wrong shape: int64 (3, 3) = [[0, 0, 0], [0, 0, 3], [0, 0, 4]] for int64 (2, 3) = [[0, 0, 0], [0, 0, 3]].'
  - op: NonMaxSuppression
    when: at_iou_threshold
    verdict: wrong_value
    reason: 'Wrong values: int64 (2, 3) = [[0, 0, 0], [0, 0, 3]] for int64 (2, 3) = [[0, 0, 0], [0, 0, 1]].'
  - op: NonMaxSuppression
    when: invalid == 'box_format_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks box_format_known.
  - op: NonMaxSuppression
    when: invalid == 'iou_threshold_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks iou_threshold_in_range.
  - op: RoiAlign
    when: dtype in ['bfloat16', 'float16']
    verdict: wrong_dtype
    reason: 'Wrong dtype: float32 (0, 2, 1, 1) for float16 (0, 2, 1, 1).'
  - op: RoiAlign
    when: spatial_scale != 1.0 and coordinate_transformation_mode == 'half_pixel'
    verdict:
      - wrong_value
      - wrong_dtype
    reason: Wrong values.
  - op: SequenceInsert
    when: invalid == 'position_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks position_in_range.
  - op: SplitToSequence
    when: keepdims
    verdict: refused
    reason: "TypeError: object of type 'Call' has no len()"
  - op: If
    when: result == 'sequence'
    verdict: refused
    reason: "TypeError: object of type 'Var' has no len()"
  - op: If
    when: invalid == 'condition_single'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks condition_single.
  - op: PRelu
    when: empty and single_last
    verdict: refused
    reason: 'ValueError: Expect value to be constant int'
  - op: PRelu
    when: rank == 0
    verdict: refused
    reason: 'ValueError: In ir.Op(span=None, ty=ir.Type(span=None), name="relax.nn.prelu", description="", arguments=(ir.ArgumentInfo(name="data", type_info="Tensor", description="The input tensor."), ir.ArgumentInfo(name="alpha", type_info="Tensor", description="The channel-wise learnable slope.")), attrs_type_key="relax.a'
  - op: OptionalHasElement
    when: dtype == 'bool' and absent
    verdict: refused
    reason: 'ValueError: OptionalHasElement expects one input, but got 0'
  - op: SequenceInsert
    when: negative_position and at_front
    verdict:
      - wrong_shape
      - wrong_value
    reason: It returns its input unchanged.
  - op: SequenceInsert
    when: not empty_tensor and negative_position
    verdict: wrong_value
    reason: It ignores the input position.
  - op: SplitToSequence
    when: split_form != 'absent'
    verdict: refused
    reason: "TypeError: object of type 'Call' has no len()"
  - op: If
    when: result == 'optional'
    verdict: refused
    reason: "AttributeError: '_EmptyOptional' object has no attribute 'ty'"
  - op: Conv
    when: input_below_kernel and pattern == 'equal'
    verdict: wrong_value
    reason: 'Wrong values: 16 of 96 values differ; at (0, 0, 1, 1) expected 658.010596, got 512 for float16 (1, 8, 4, 3).'
  - op: Conv
    when: dtype == 'float16' and in_channels > 44
    verdict: imprecise
    reason: 'Imprecise: 1 of 8040 values differ; at (0, 3, 8, 25) expected 94.0786301, got 95 for float16 (1, 12, 10, 67).'
    cpu_dependent: true
  - op: ConvTranspose
    when: dtype == 'float16' and not strided and wide
    verdict: imprecise
    reason: 'Imprecise: 1 of 2304 values differ; at (0, 6, 9, 5) expected 63.3907786, got 62.40625 for float16 (1, 8, 18, 16).'
    cpu_dependent: true
  - op: Div
    when: not finite and has_zero and single_first
    verdict: wrong_value
    reason: 'Wrong values: 24 of 87 values differ; at (0, 8) expected nan, got 0 for float32 (3, 29).'
  - op: Div
    when: not finite and single_last
    verdict: refused
    reason: 'InternalError: Check failed: fb->value != 0 (0 vs. 0) : Divide by zero'
  - op: Max
    when: "'empty' in unusual and not empty and constant_last"
    verdict: refused
    reason: 'ValueError: broadcast_to expects the input tensor shape is broadcastable to the target shape. The target shape at dim 0 is T.int64(1) while the input tensor shape at dim 0 is T.int64(0), which are not equal.'
  - op: Mean
    when: "'empty' in unusual and first_broadcasts and constant_last"
    verdict: refused
    reason: 'ValueError: broadcast_to expects the input tensor shape is broadcastable to the target shape. The target shape at dim 0 is T.int64(1) while the input tensor shape at dim 0 is T.int64(0), which are not equal.'
  - op: Mod
    when: "'large_integers' in unusual and rows <= 2"
    verdict: crash
    reason: it died of SIGFPE
  - op: Mod
    when: rank == 2 and integer and large_values and negative_last
    verdict: crash
    reason: it died of SIGFPE
  - op: Mod
    when: rank == 2 and not fmod and not integer and large_values
    verdict: wrong_value
    reason: Wrong values.
  - op: Mul
    when: not finite and has_zero and ranks_differ
    verdict: wrong_value
    reason: 'Wrong values: 29 of 87 values differ; at (0, 2) expected nan, got 0 for float32 (3, 29).'
  - op: Pow
    when: folded
    verdict: wrong_dtype
    reason: 'Wrong dtype: float64 (1, 2) = [[1, 1]] for int64 (1, 2) = [[1, 1]].'
  - op: Sum
    when: "'empty' in unusual and first_broadcasts and constant_last"
    verdict: refused
    reason: 'ValueError: broadcast_to expects the input tensor shape is broadcastable to the target shape. The target shape at dim 0 is T.int64(1) while the input tensor shape at dim 0 is T.int64(0), which are not equal.'
  - op: OneHot
    when: index_dtype in ['int8', 'uint8']
    verdict: refused
    reason: 'OverflowError: Python integer 128 out of bounds for int8'
  - op: Slice
    when: "'large_integers' in unusual and not constant_indices"
    verdict: crash
    reason: it ran out of memory
  - op: Slice
    when: "'empty' in unusual and not strided and not negative_start"
    verdict: crash
    reason: it ran out of memory
  - op: Slice
    when: "'large_integers' in unusual and negative_start"
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (0,) for float32 (1,) = [1].'
  - op: Einsum
    when: "'empty' in unusual and not scalar_operand"
    verdict: wrong_value
    reason: Wrong values.
  - op: Gemm
    when: "'empty' in unusual and transA and no_terms"
    verdict: refused
    reason: 'ValueError: Reshape expects the new shape to be convertible from the old shape. However, the old shape is R.shape([0, 1]), with product T.int64(0), while the new shape is R.shape([1, 1]), with product T.int64(1)'
  - op: MatMul
    when: dtype == 'float16' and terms > 4100
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float16 (1, 1) = [[512]] for float16 (1, 1) = [[861.5905]].'
  - op: MatMul
    when: dtype == 'float16' and terms > 256
    verdict: imprecise
    reason: 'Imprecise: 2 of 10880 values differ; at (5, 2, 20) expected 68.2171892, got 68.9375 for float16 (8, 8, 170).'
    cpu_dependent: true
  - op: MatMul
    when: terms >= 32772
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: com.microsoft.Attention
    when: unidirectional
    verdict: refused
    reason: 'AssertionError: unidirectional attention is not currently supported'
  - op: com.microsoft.Attention
    when: has_past
    verdict: refused
    reason: 'AssertionError: past state for key and value is not currently supported'
  - op: com.microsoft.Attention
    when: mask_rank == 1
    verdict: refused
    reason: 'AssertionError: mask index should be in shape of (batch_size, seq_len), or (batch_size, seq_len, seq_len)'
  - op: com.microsoft.Attention
    when: head_size <= 7
    verdict: refused
    reason: 'AssertionError: rotary position embedding is not currently supported'
  - op: com.microsoft.Attention
    when: scale == 0.30000001192092896
    verdict: refused
    reason: 'AssertionError: custom scale is not currently supported'
  - op: com.microsoft.Attention
    when: not has_attention_bias and mask_rank != None
    verdict: refused
    reason: 'ValueError: The bias should have 4 dimensions.However, the bias input has 2 dimensions.'
  - op: com.microsoft.BiasGelu
    when: invalid == 'bias_is_1d'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks bias_is_1d.
  - op: com.microsoft.EmbedLayerNormalization
    when: has_sum
    verdict: refused
    reason: 'AssertionError: Missing outputs during conversion. Expected 3 but Got 2 in EmbedLayerNormalization.'
  - op: com.microsoft.EmbedLayerNormalization
    when: empty
    verdict: refused
    reason: "AttributeError: 'Var' object has no attribute 'value'"
  - op: com.microsoft.GatherBlockQuantized
    when: 'true'
    verdict: refused
    reason: 'InternalError: Check failed: arr_size == nbytes (400 vs. 800) : TensorCopyFromBytes: size mismatch'
  - op: com.microsoft.SkipLayerNormalization
    when: has_statistics
    verdict: wrong_shape
    reason: 'Wrong shape: float32 () = 0 for float32 (3, 1) = [[3], [5], [7]].'
  - op: com.microsoft.SkipLayerNormalization
    when: has_sum
    verdict: refused
    reason: 'AssertionError: Missing outputs during conversion. Expected 4 but Got 3 in SkipLayerNormalization.'
  - op: GroupNormalization
    when: pattern in ['constant', 'equal', 'large_mean']
    verdict: wrong_value
    reason: Wrong values.
  - op: GroupNormalization
    when: pattern in ['large_mean', 'square_limit']
    verdict: imprecise
    reason: 'Imprecise: 66 of 144 values differ; at (1, 2, 1, 0) expected -2.17442421, got 1.77023375 for float32 (2, 12, 2, 3).'
    cpu_dependent: true
  - op: InstanceNormalization
    when: pattern
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: LayerNormalization
    when: length <= 4
    verdict: wrong_shape
    reason: 'Wrong shape: float32 () = 0 for float32 (1,) = [1].'
  - op: LayerNormalization
    when: scale_per_row
    verdict: refused
    reason: 'ValueError: ir.Op(span=None, ty=ir.Type(span=None), name="relax.nn.layer_norm", description="", arguments=(ir.ArgumentInfo(name="data", type_info="Tensor", description="Input to which layer_norm will be applied."), ir.ArgumentInfo(name="gamma", type_info="Tensor", description="The gamma scale factor."), ir.Argu'
  - op: LayerNormalization
    when: pattern in ['equal', 'square_limit']
    verdict: imprecise
    reason: 'Imprecise: 16384 of 16384 values differ; at (4526, 0) expected 0, got 0.0715783685 for float32 (16384, 1).'
    cpu_dependent: true
  - op: LogSoftmax
    when: dtype == 'float16' and long_axis
    verdict: imprecise
    reason: 'Imprecise: 385 of 3843 values differ; at (2, 5) expected -8.84167259, got -8.765625 for float16 (3, 1281).'
    cpu_dependent: true
  - op: MeanVarianceNormalization
    when: pattern in ['equal', 'large_mean']
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float32 (2, 1, 1, 1) = [[[[-inf]]], [[[inf]]]] for float32 (2, 1, 1, 1) = [[[[-1]]], [[[1]]]].'
  - op: MeanVarianceNormalization
    when: pattern == 'square_limit'
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1, 1, 1) = [[[[nan]]], [[[nan]]]] for float32 (2, 1, 1, 1) = [[[[1]]], [[[-1]]]].'
    cpu_dependent: true
  - op: RMSNormalization
    when: pattern in ['equal', 'square_limit']
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1) = [[-0.0], [1.066721]] for float32 (2, 1) = [[-1.066721], [1.066721]].'
    cpu_dependent: true
  - op: Softmax
    when: dtype == 'float16' and length >= 1536
    verdict: wrong_value
    reason: 'Wrong values: 1 of 4611 values differ; at (2, 257) expected 0.87835386, got 0.977050781 for float16 (3, 1537).'
  - op: AveragePool
    when: dtype == 'float16' and taps > 4096
    verdict: wrong_value
    reason: 'Wrong values: float16 (1, 1, 1, 1) = [[[[0.4921875]]]] for float16 (1, 1, 1, 1) = [[[[0.7001953]]]].'
  - op: AveragePool
    when: rank == 2 and pad_reaches_kernel
    verdict: refused
    reason: 'InternalError: LLVM module verification failed'
  - op: AveragePool
    when: pattern == 'equal'
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1, 1) = [[[[0.7001132]]]] for float32 (1, 1, 1, 1) = [[[[0.7]]]].'
    cpu_dependent: true
  - op: LpPool
    when: cells_left_over and pattern == 'equal'
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: QuantizeLinear
    when: output_dtype == 'int16' and huge_values
    verdict: wrong_value
    reason: 'Wrong values: int16 (1, 2, 1) = [[[-32768], [-32768]]] for int16 (1, 2, 1) = [[[32767], [-32768]]].'
  - op: ArgMax
    when: not finite
    verdict: wrong_value
    reason: 'Wrong values: int64 (1,) = [-1] for int64 (1,) = [0].'
  - op: ArgMax
    when: dtype in ['int8', 'uint64', 'uint8'] and not long_axis
    verdict: wrong_value
    reason: 'Wrong values: int64 (1,) = [-1] for int64 (1,) = [0].'
  - op: ArgMin
    when: not finite and pattern in ['equal', 'nan']
    verdict: wrong_value
    reason: 'Wrong values: int64 (1, 1) = [[-1]] for int64 (1, 1) = [[0]].'
  - op: ArgMin
    when: large_values and unit_axis
    verdict: wrong_value
    reason: Wrong values.
  - op: CumSum
    when: dtype == 'float16' and not has_negative and long_axis
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: 1 of 1452 values differ; at (1451, 0) expected 1016.68359, got 889.5 for float16 (1452, 1).'
  - op: CumSum
    when: length >= 4096
    verdict: imprecise
    reason: 'Imprecise: 41 of 4096 values differ; at (0, 1574) expected 67.8503418, got 69 for float16 (1, 4096).'
    cpu_dependent: true
  - op: ReduceL1
    when: dtype == 'float16' and not has_negative
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float16 (1, 1) = [[1095]] for float16 (1, 1) = [[1254.75]].'
  - op: ReduceL1
    when: dtype == 'float32' and not has_negative
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1) = [[11470.66]] for float32 (1, 1) = [[11468.8]].'
    cpu_dependent: true
  - op: ReduceL1
    when: dtype == 'float16' and large_values
    verdict: imprecise
    reason: 'Imprecise: float16 (1, 1) = [[765.5]] for float16 (1, 1) = [[759.0515]].'
    cpu_dependent: true
  - op: ReduceL2
    when: dtype == 'float16' and length > 2048
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float16 (1, 1) = [[96.5625]] for float16 (1, 1) = [[103.0061]].'
  - op: ReduceL2
    when: pattern in ['equal', 'square_limit', 'square_underflow']
    verdict: imprecise
    reason: 'Imprecise: float32 (1,) = [0] for float32 (1,) = [1.871696e-23].'
    cpu_dependent: true
  - op: ReduceLogSum
    when: dtype == 'float16' and length >= 4096
    verdict: wrong_value
    reason: 'Wrong values: float16 (1, 1) = [[8.328125]] for float16 (1, 1) = [[8.598158]].'
  - op: ReduceLogSum
    when: not large_values and reduced_axes == 1 and first_axis and many_terms
    verdict: imprecise
    reason: 'Imprecise: float32 (1,) = [9.347548] for float32 (1,) = [9.347386].'
    cpu_dependent: true
  - op: ReduceLogSumExp
    when: "'not_finite' in unusual"
    verdict: wrong_value
    reason: Wrong values.
  - op: ReduceLogSumExp
    when: dtype == 'float16' and not has_negative
    verdict: wrong_value
    reason: 'Wrong values: float16 (1,) = [8.328125] for float16 (1,) = [8.731255].'
  - op: ReduceMax
    when: "'not_finite' in unusual"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [-1.853872] for float32 (1,) = [nan].'
  - op: ReduceMean
    when: dtype == 'float16' and finite and not large_values and length > 4098
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float16 (1,) = [0.5610352] for float16 (1,) = [0.4908657].'
  - op: ReduceMean
    when: "'large_integers' in unusual and not single_term and pattern == 'ends'"
    verdict: wrong_value
    reason: 'Wrong values: int64 (1, 1) = [[-1]] for int64 (1, 1) = [[0]].'
  - op: ReduceMean
    when: has_zero and length >= 65536
    verdict: refused
    reason: 'ValueError: Check failed: value <= support::kMaxFloat16 (65536 vs. 65504) : Literal value 65536 exceeds maximum of float16'
  - op: ReduceMean
    when: pattern
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1) = [[-inf]] for float32 (1, 1) = [[-2.126765e+38]].'
    cpu_dependent: true
  - op: ReduceMin
    when: "'not_finite' in unusual and rank >= 2 and pattern in ['equal', 'nan']"
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1) = [[3.402823e+38]] for float32 (1, 1) = [[inf]].'
  - op: ReduceSum
    when: dtype == 'float16' and not has_negative and many_terms
    verdict: wrong_value
    reason: 'Wrong values: float16 (1,) = [889.5] for float16 (1,) = [1016.684].'
  - op: ReduceSum
    when: length > 65536
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 2) = [[45850.4, 45850.4]] for float32 (1, 2) = [[45880.1, 45880.1]].'
    cpu_dependent: true
  - op: ReduceSumSquare
    when: dtype == 'float16' and length > 4096
    verdict: wrong_value
    reason: 'Wrong values: float16 (1, 1) = [[9272]] for float16 (1, 1) = [[10721.94]].'
  - op: ReduceSumSquare
    when: not integer and not has_negative and first_axis and many_terms
    verdict: imprecise
    reason: 'Imprecise: float32 (1,) = [19576.46] for float32 (1,) = [19569.13].'
    cpu_dependent: true
  - op: TopK
    when: not finite and not takes_one and pattern == 'nan'
    verdict: wrong_value
    reason: It behaves as sorted=0.
  - op: Resize
    when: coordinate_transformation_mode in ['align_corners', 'tf_crop_and_resize'] and output_width == 1
    verdict: refused
    reason: 'InternalError: Check failed: fb->value != 0 (0 vs. 0) : Divide by zero'
  - op: Resize
    when: not same_shape and outer_axes
    verdict: refused
    reason: 'InternalError: Check failed: fb->value != 0 (0 vs. 0) : Divide by zero'
  - op: Range
    when: "'large_integers' in unusual and dtype == 'int64' and not whole_steps and constant_delta"
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Reshape
    when: "'empty' in unusual and folded and output_rank == 3"
    verdict: refused
    reason: 'InternalError: Check failed: (read_ret) is false: Invalid DLTensor file format'
  - op: Trilu
    when: "'large_integers' in unusual and diagonal in [-9223372036854775808, -4294967297, 4294967297, 9223372036854775807] and constant_k"
    verdict: refused
    reason: 'ValueError: Check failed: (small.has_value() && (bits == 64 || (*small >= -(int64_t{1} << (bits - 1)) && *small < (int64_t{1} << (bits - 1))))) is false: Literal value 9223372036854775807 exceeds range of int32'
  - op: GlobalAveragePool
    when: has_zero
    verdict: refused
    reason: 'ValueError: Check failed: value <= support::kMaxFloat16 (65508 vs. 65504) : Literal value 65508 exceeds maximum of float16'
  - op: GlobalAveragePool
    when: pattern in ['equal', 'largest']
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1) = [[[-inf]]] for float32 (1, 1, 1) = [[[-2.126765e+38]]].'
    cpu_dependent: true
  - op: GlobalAveragePool
    when: dtype == 'float16' and not has_negative and large_values
    verdict: imprecise
    reason: 'Imprecise: float16 (1, 1, 1) = [[[49]]] for float16 (1, 1, 1) = [[[49.46875]]].'
    cpu_dependent: true
  - op: GlobalLpPool
    when: dtype == 'float16' and large_values
    verdict: wrong_value
    reason: Wrong values.
  - op: GlobalLpPool
    when: pattern in ['square_limit', 'square_underflow']
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: GlobalLpPool
    when: cells >= 1048576
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1, 1) = [[[[719.4292]]]] for float32 (1, 1, 1, 1) = [[[[716.8]]]].'
    cpu_dependent: true
  - op: GridSample
    when: align_corners and padding_mode == 'reflection' and unit_axis
    verdict: refused
    reason: 'InternalError: Check failed: pb->value != 0 (0 vs. 0) : Divide by zero'
  - op: NonMaxSuppression
    when: "'large_integers' in unusual"
    verdict: refused
    reason: 'ValueError: Check failed: (small.has_value() && (bits == 64 || (*small >= -(int64_t{1} << (bits - 1)) && *small < (int64_t{1} << (bits - 1))))) is false: Literal value 9223372036854775807 exceeds range of int32'
unsupported_versions: ">=0.27.0.post1"
unsupported:
  Celu: true
  Dropout: false
  Elu: false
  GeGLU: true
  Gelu: false
  HardSigmoid: false
  HardSwish: false
  LeakyRelu: false
  Mish: false
  PRelu:
    - dtype != 'float32' and dtype in ['bfloat16', 'float32', 'int32', 'int64', 'uint32', 'uint64'] and ranks_differ
    - length % 3 == 0 and open_sizes
    - dtype == 'bfloat16' and has_zero
  Relu: false
  Selu: false
  Shrink: false
  Sigmoid: false
  Softplus: false
  Softsign: false
  SwiGLU: true
  Swish: true
  ThresholdedRelu: false
  Attention: false
  CausalConvWithState: true
  LinearAttention: true
  RotaryEmbedding: true
  Conv:
    - group == 21 and same_padding
    - same_padding and strided and open_sizes
  ConvInteger: true
  ConvTranspose:
    - group == 7
    - group in [2, 8] and open_sizes
  QLinearConv: true
  Abs: false
  Acos: dtype == 'float16'
  Acosh: dtype == 'float16'
  Add: rank == 2 and not broadcasts and open_sizes
  Asin: dtype == 'float16'
  Asinh: dtype == 'float16'
  Atan: dtype == 'float16'
  Atanh: false
  Ceil: false
  Clip:
    - dtype == 'bfloat16' and has_min
    - dtype == 'bfloat16' and finite
  Cos: false
  Cosh: dtype == 'float16'
  Div: rank == 2 and not broadcasts and open_sizes
  Erf: false
  Exp: false
  Expm1: true
  Floor: false
  Log: false
  Log1p: true
  Max: length == 21
  Mean: has_negative and output_rank == 2 and open_sizes
  Min: rank == 2 and open_sizes
  Mod: rank == 2 and open_sizes
  Mul: rank == 2 and open_sizes
  Neg: false
  Pow:
    - dtype == 'int64' and exponent_dtype == 'int64'
    - dtype == 'int32' and exponent_dtype == 'int32'
    - rank == 2 and open_sizes
    - dtype == 'bfloat16' and has_zero
  Reciprocal: false
  Round: false
  Sign: false
  Sin: false
  Sinh: dtype == 'float16'
  Sqrt: false
  Sub: rank == 2 and open_sizes
  Sum: rank == 2 and not broadcasts and open_sizes
  Tan: false
  Tanh: false
  Compress: false
  Gather: false
  GatherElements: false
  GatherND: index_dtype == 'int32'
  OneHot:
    - not constant_depth
    - index_dtype in ['float16', 'float32', 'float64'] and depth_dtype == 'int64' and scalar_depth
  Scatter:
    - empty
    - partial and open_sizes
  ScatterElements: reduction == 'mean'
  ScatterND: reduction == 'mean'
  Slice: false
  TensorScatter: true
  Unique: false
  DepthToSpace: false
  SpaceToDepth: false
  Det: true
  Einsum: false
  Gemm: alpha == 2.0 and beta == 1.0 and empty and constant_c
  GroupedMatMul: true
  MatMul: constant_right and batch == 0
  And: rank == 2 and not broadcasts and open_sizes
  BitShift: rank == 2 and open_sizes
  BitwiseAnd: rank == 2 and open_sizes
  BitwiseNot: false
  BitwiseOr: rank == 2 and negative_last and open_sizes
  BitwiseXor: rank == 2 and open_sizes
  Equal: has_negative and open_sizes
  Greater: not has_zero and open_sizes
  GreaterOrEqual: rank == 2 and not has_zero and open_sizes
  IsInf: dtype in ['bfloat16', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz']
  IsNaN: dtype in ['bfloat16', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz']
  Less: not has_zero and open_sizes
  LessOrEqual: rank == 2 and open_sizes
  Not: false
  Or: output_rank == 2 and open_sizes
  Where: rank == 2 and open_sizes
  Xor: rank == 2 and open_sizes
  BatchNormalization: dtype != 'float16' and mixed_types
  GroupNormalization: stash_type == 'float64'
  Hardmax: axis in [-3, 0, 1] and open_sizes
  InstanceNormalization: false
  LRN: rank == 5
  LayerNormalization:
    - dtype in ['bfloat16', 'float64'] and not long_axis
    - dtype == 'float64' and not scale_per_row
    - not has_bias and open_sizes
  LogSoftmax: false
  LpNormalization: true
  MeanVarianceNormalization: false
  NegativeLogLikelihoodLoss: true
  RMSNormalization: false
  Softmax: false
  SoftmaxCrossEntropyLoss: true
  Pad:
    - not has_value and not constant_pads
    - dtype == 'int4'
    - dtype == 'uint2'
    - dtype == 'uint4'
    - dtype == 'int2'
  AveragePool: same_padding and open_sizes
  LpPool:
    - dtype == 'bfloat16'
    - rank == 1 and open_sizes
  MaxPool: ceil_mode and not indices and open_sizes
  BitCast: true
  Cast:
    - dtype in ['bfloat16', 'int2', 'int4', 'uint2', 'uint4'] and round_mode == 'up' and has_zero
    - dtype == 'bfloat16' and to_integer
  CastLike:
    - dtype in ['bfloat16', 'int2', 'int4', 'uint2', 'uint4'] and has_zero and to_dtype != 'bool' and not to_float8
    - dtype == 'bfloat16' and to_integer
  DequantizeLinear:
    - granularity == 'block'
    - scale_dtype in ['bfloat16', 'float8_e8m0fnu']
    - not integer
    - dtype == 'int4'
    - dtype == 'uint4'
    - dtype == 'int2'
    - dtype == 'uint2'
  DequantizePacked: true
  DynamicQuantizeLinear: false
  MatMulInteger: batch == 0
  Pack: true
  QLinearMatMul: true
  QuantizeLinear:
    - dtype in ['bfloat16', 'int32']
    - granularity == 'block' and code_dtype != 'int4' and code_dtype != 'uint4'
    - precision == 'float32'
    - code_dtype == 'float8_e4m3fnuz'
    - code_dtype == 'int2'
    - code_dtype == 'uint2'
    - granularity == 'tensor' and code_dtype == 'int4'
    - granularity == 'tensor' and code_dtype == 'uint4'
    - block_size == 0 and not shifted and code_dtype in ['float4_e2m1fn', 'float6_e2m3fn', 'float6_e3m2fn', 'float8_e4m3fn', 'float8_e5m2', 'float8_e5m2fnuz', 'int4', 'uint4']
    - output_dtype == 'uint4'
  Unpack: true
  GRU: true
  LSTM: true
  RNN: true
  ArgMax: false
  ArgMin: false
  CumProd: true
  CumSum: not constant_axis
  LogCumSumExp: true
  ReduceL1: not constant_axes
  ReduceL2:
    - integer and reduced_axes >= 1
    - not constant_axes
  ReduceLogSum: not constant_axes
  ReduceLogSumExp: not constant_axes
  ReduceMax: not constant_axes
  ReduceMean: not constant_axes
  ReduceMin: not constant_axes
  ReduceProd: not constant_axes
  ReduceSum: not constant_axes
  ReduceSumSquare: not constant_axes
  TopK:
    - not sorted
    - not constant_k
    - dtype == 'int16'
    - dtype == 'uint16'
    - dtype == 'uint32'
    - dtype == 'uint64'
  Resize:
    - opset >= 13 and not constant_size
    - coordinate_transformation_mode == 'half_pixel_symmetric' and not has_axes
    - rank <= 2
    - not constant_size and not by_sizes
    - opset == 10
  Upsample: false
  Concat: false
  Constant: false
  ConstantOfShape: not constant_shape
  Expand: constant_shape and open_sizes
  EyeLike: false
  Flatten: dtype in ['int2', 'int4', 'uint2', 'uint4']
  Identity: dtype in ['int2', 'int4', 'uint2', 'uint4']
  NonZero: false
  Range: false
  Reshape: dtype in ['int2', 'int4', 'uint2', 'uint4']
  ReverseSequence: true
  Shape: dtype in ['int2', 'int4', 'uint2', 'uint4']
  Size: dtype in ['int2', 'int4', 'uint2', 'uint4']
  Split: not constant_split
  Squeeze:
    - dtype in ['int2', 'int4', 'uint2', 'uint4']
    - named_axes == 0 and open_sizes
  Tile: false
  Transpose: dtype in ['int2', 'int4', 'uint2', 'uint4']
  Trilu: false
  Unsqueeze: dtype in ['int2', 'int4', 'uint2', 'uint4']
  BlackmanWindow: true
  DFT: true
  HammingWindow: true
  HannWindow: true
  MelWeightMatrix: true
  STFT: true
  AffineGrid: not constant_size
  CenterCropPad: true
  Col2Im: true
  DeformConv: true
  GlobalAveragePool: false
  GlobalLpPool: dtype == 'bfloat16'
  GlobalMaxPool: false
  GridSample:
    - rank == 1
    - rank == 3 and cubic
  MaxRoiPool: false
  MaxUnpool: open_sizes
  NonMaxSuppression: false
  RoiAlign: false
  ConcatFromSequence: container_ports
  Optional: container_ports
  OptionalGetElement: container_ports
  OptionalHasElement: container_ports
  SequenceAt:
    - container_ports
    - not constant_position
  SequenceConstruct: container_ports
  SequenceEmpty: container_ports
  SequenceErase:
    - container_ports
    - not constant_position
  SequenceInsert:
    - container_ports
    - not constant_position
  SequenceLength: container_ports
  SequenceMap: true
  SplitToSequence:
    - container_ports
    - not constant_split
  If:
    - container_ports
    - case in ['If-v19-float32-2x3-032639166d', 'If-v19-float32-2x3-06703023aa', 'If-v19-float32-2x3-a172328c3c', 'If-v19-float32-2x3-ae0d4a91d5', 'If-v19-float32-2x3-bfc5adf396', 'If-v19-float32-2x3-cf52778d9c', 'If-v19-float32-2x3-b0d6b32530', 'If-v19-float32-2x3-9d31d57d13', 'If-v11-int64-2x3-6c933d10e2']
  Loop: true
  Scan: true
  SimplifiedLayerNormalization: true
  com.microsoft.Attention: head_size % 12 == 11
  com.microsoft.BiasGelu: row_length == 0
  com.microsoft.DynamicQuantizeMatMul: true
  com.microsoft.EmbedLayerNormalization: not has_sum and open_sizes
  com.microsoft.FastGelu: row_length == 0
  com.microsoft.FusedMatMul: true
  com.microsoft.GatherBlockQuantized: dtype in ['float4_e2m1fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'uint8']
  com.microsoft.Gelu: false
  com.microsoft.GroupQueryAttention: true
  com.microsoft.MatMulIntegerToFloat: true
  com.microsoft.MatMulNBits: true
  com.microsoft.MultiHeadAttention: true
  com.microsoft.RotaryEmbedding: true
  com.microsoft.SkipLayerNormalization:
    - not has_bias
    - not has_beta
  com.microsoft.SkipSimplifiedLayerNormalization: true
