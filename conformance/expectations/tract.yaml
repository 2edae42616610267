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
  - op: QLinearConv
    when: invalid == 'dilations_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: QLinearConv
    when: invalid == 'pads_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: QLinearConv
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: QLinearConv
    when: invalid == 'strides_per_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks strides_per_axis.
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
  - op: AveragePool
    when: invalid == 'kernel_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: AveragePool
    when: invalid == 'pads_per_axis'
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
  - op: MaxPool
    when: invalid == 'dilations_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: MaxPool
    when: invalid == 'kernel_per_axis'
    verdict: crash
    reason: it died of SIGABRT
  - op: MaxPool
    when: invalid == 'pads_per_axis'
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
  - op: Gelu
    when: invalid == 'approximate_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks approximate_known.
  - op: Selu
    when: dtype != 'float16'
    verdict: imprecise
    reason: 'Imprecise: float32 () = 1.0507 for float32 () = 1.050701.'
    cpu_dependent: true
  - op: Sigmoid
    when: dtype == 'float32' and not finite
    verdict: wrong_value
    reason: Wrong values.
  - op: Softplus
    when: dtype != 'float64' and rank >= 1 and large_values
    verdict: imprecise
    reason: 'Imprecise: float32 (2,) = [inf, 0] for float32 (2,) = [119, 5.380186e-32].'
    cpu_dependent: true
  - op: Softplus
    when: not finite
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Swish
    when: alpha != 1.0 and not tiny_values
    verdict:
      - wrong_value
      - imprecise
    reason: It ignores alpha.
  - op: Swish
    when: dtype == 'float32' and not finite
    verdict: wrong_value
    reason: 'Wrong values: float32 (3,) = [1.761594, 2.857722, -6.914139e-06] for float32 (3,) = [1.761594, 2.857722, nan].'
  - op: Swish
    when: dtype == 'float16' and rank in [2, 4] and alpha == 0.25
    verdict: imprecise
    reason: It ignores alpha.
    cpu_dependent: true
  - op: Attention
    when: left_window_size >= 0
    verdict: wrong_value
    reason: 'Wrong values: float32 (2, 1, 2, 1) = [[[[1], [1]]], [[[2], [2]]]] for float32 (2, 1, 2, 1) = [[[[1], [0]]], [[[2], [0]]]].'
  - op: Attention
    when: has_scores
    verdict: refused
    reason: 'TractError: Failed analyse for node #3 "Y" OnnxAttention Caused by: Wrong number of outputs. Op says 1, node says 2.'
  - op: Attention
    when: boolean_mask and not other_value_width
    verdict: refused
    reason: 'TractError: running pass codegen Caused by: 0: codegen node #6 "Y.sdpa" SDPA 1: in output_facts invocation for Y.sdpa: FlashSDPA 2: Mask must be floating point'
  - op: Attention
    when: is_causal and boolean_mask
    verdict: refused
    reason: 'TractError: OnnxAttention Caused by: 0: in output_facts invocation for Y.mask_combined: Add 1: No super type for Bool and F32'
  - op: Attention
    when: short_mask
    verdict: refused
    reason: 'TractError: Evaluating #5 "Y.sdpa" FlashSDPA Caused by: ShapeError/IncompatibleShape: incompatible shapes'
  - op: Erf
    when: dtype == 'float32'
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Mean
    when: rank <= 1 and broadcasts
    verdict: refused
    reason: 'TractError: AddNary Caused by: 0: in output_facts invocation for mean.norm: Div 1: Typed ops require rank match. Invalid inputs for Div: 1,1,1,F32 ; 1,F32🟰 1,F32 2 ◻️,F32 2'
  - op: Mod
    when: integer and has_zero and broadcasts and single_first
    verdict: crash
    reason: it died of SIGABRT
  - op: Mod
    when: first_broadcasts and output_rank == 2
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 2) = [[0, 0]] for float32 (1, 2) = [[0, 1]].'
  - op: Mod
    when: not fmod and not integer and has_zero
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 3) = [[[-0.0, nan, nan]]] for float32 (1, 1, 3) = [[[0, nan, nan]]].'
  - op: Mod
    when: invalid == 'fmod_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks fmod_known.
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
  - op: Tanh
    when: dtype == 'float32' and not finite
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [-0.9999993] for float32 (1,) = [nan].'
  - op: Gather
    when: invalid == 'indices_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: GatherElements
    when: invalid == 'indices_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: GatherND
    when: negative_indices
    verdict: crash
    reason: it died of SIGABRT
  - op: GatherND
    when: invalid == 'indices_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: OneHot
    when: outside
    verdict: crash
    reason: it died of SIGABRT
  - op: Scatter
    when: invalid == 'axis_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: ScatterElements
    when: invalid == 'axis_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: ScatterElements
    when: invalid == 'indices_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: ScatterElements
    when: reduction == 'mean'
    verdict: refused
    reason: 'TractError: Building node (ScatterElements) Caused by: Unknown scatter reduction: mean'
  - op: ScatterND
    when: negative_indices
    verdict: crash
    reason: it died of SIGABRT
  - op: ScatterND
    when: invalid == 'updates_match_indices'
    verdict: crash
    reason: it died of SIGABRT
  - op: ScatterND
    when: reduction == 'mean'
    verdict: refused
    reason: 'TractError: Building node (ScatterND) Caused by: Unknown scatter reduction: mean'
  - op: ScatterND
    when: negative_indices
    verdict: refused
    reason: 'TractError: Evaluating #3 "output" ScatterNd Caused by: ScatterND index -1 out of bounds for data shape [1] (indices tensor [-1], shape=[1], strides=[1], layout=CFcf (0xf), dynamic ndim=1)'
  - op: Slice
    when: invalid == 'steps_not_zero'
    verdict: crash
    reason: it died of SIGABRT
  - op: Slice
    when: starts_before_first
    verdict: wrong_shape
    reason: It ignores the input steps.
  - op: Slice
    when: empty_output
    verdict: refused
    reason: 'TractError: StridedSlice Caused by: 0: in output_facts invocation for output: StridedSlice 1: in output_facts invocation for adhoc.slice-axis-0: Slice 2: Condition failed: `start <= end` (1 vs 0)'
  - op: Slice
    when: empty_output
    verdict: refused
    reason: 'TractError: Evaluating #7 "output.slice-axis-0" DynSlice Caused by: Condition failed: `start <= end` (1 vs 0)'
  - op: Slice
    when: not constant_indices
    verdict: refused
    reason: 'TractError: Evaluating #7 "output.slice-axis-0" DynSlice Caused by: Invalid slicing range 2..2147483647 on axis 0 for 5,2,F32 1, 2, 3, 4, 5, 6, 7, 8, 9, 10'
  - op: Einsum
    when: dtype in ['int16', 'int64', 'uint16', 'uint32', 'uint64'] and equation != 'ij,k->ik' and operands == 2
    verdict: crash
    reason: it died of SIGABRT
  - op: Einsum
    when: equation == 'ij->'
    verdict: wrong_shape
    reason: It returns its input unchanged.
  - op: Einsum
    when: equation == '...ij,...jk->...ik'
    verdict: refused
    reason: 'TractError: Failed analyse for node #2 "Output" EinSum Caused by: 0: Infering facts 1: Applying rule outputs[0].shape[0] == inputs[0].shape[0] == inputs[1].shape[0] 2: Impossible to unify Val(2) with Val(1).'
  - op: Einsum
    when: dtype == 'uint8' and equation != 'ij,k->ik' and operands == 2
    verdict: refused
    reason: 'TractError: running pass codegen Caused by: 0: codegen node #18 "Output" EinSumMatMul 1: Condition failed: `suitable.len() > 0` (0 vs 0)'
  - op: Gemm
    when: alpha == 2.0 and integer
    verdict: refused
    reason: 'TractError: Gemm Caused by: 0: in output_facts invocation for Y.alpha_ab: Mul 1: No super type for F32 and U32'
  - op: Gemm
    when: dtype == 'float16'
    verdict: refused
    reason: 'TractError: Gemm Caused by: Output mismatch after rewiring expansion for output #0: expected 1,1,F16 got 1,1,F32'
  - op: Gemm
    when: beta != 0.0 and integer and has_c
    verdict: refused
    reason: 'TractError: Gemm Caused by: 0: in output_facts invocation for Y.beta_c: Mul 1: No super type for F32 and I32'
  - op: Gemm
    when: dtype == 'float64' and beta in [-0.5, 3.0] and not empty and has_c
    verdict: refused
    reason: 'TractError: Evaluating #7 "Y.beta_c" Mul Caused by: Tensor datum type error: tensor is F32, accessed as F64'
  - op: Gemm
    when: dtype == 'float64' and beta != 0.0 and has_c and constant_b
    verdict: refused
    reason: 'TractError: running pass PropConst(0) Caused by: 0: Eager eval #4 "Y.beta_c" Mul during optimisation 1: Tensor datum type error: tensor is F32, accessed as F64'
  - op: Gemm
    when: rank == 3
    verdict: refused
    reason: 'TractError: Failed analyse for node #2 "Y" Gemm Caused by: 0: Infering facts 1: Applying rule inputs[0].rank == 2 2: Impossible to unify 3 with 2.'
  - op: MatMul
    when: dtype in ['int64', 'uint32', 'uint64']
    verdict: crash
    reason: it died of SIGABRT
  - op: MatMul
    when: rank == 1 and right_rank == 1
    verdict: refused
    reason: 'TractError: MatMulInference Caused by: Condition failed: `a_rank > 1 || b_rank > 1`'
  - op: BitShift
    when: beyond_width
    verdict: wrong_value
    reason: 'Wrong values: uint8 () = 1 for uint8 () = 0.'
  - op: BitShift
    when: invalid == 'direction_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks direction_known.
  - op: BatchNormalization
    when: rank == 1
    verdict: crash
    reason: it died of SIGSEGV
  - op: BatchNormalization
    when: training_mode
    verdict: refused
    reason: 'TractError: Failed analyse for node #2 "Y" BatchNorm Caused by: Wrong number of outputs. Op says 1, node says 3.'
  - op: BatchNormalization
    when: mixed_types
    verdict: refused
    reason: 'TractError: Failed analyse for node #2 "Y" BatchNorm Caused by: 0: Infering facts 1: Applying rule outputs[0].datum_type == inputs[0].datum_type == inputs[1].datum_type == inputs[2].datum_type == inputs[3].datum_type == inputs[4].datum_type 2: Impossible to unify F16 with F32.'
  - op: Hardmax
    when: invalid == 'axis_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: InstanceNormalization
    when: dtype == 'float64' and not single_cell
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: LayerNormalization
    when: invalid == 'axis_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks axis_in_range.
  - op: LogSoftmax
    when: invalid == 'axis_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks axis_in_range.
  - op: LogSoftmax
    when: dtype == 'float32' and large_values and not unit_axis
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: MeanVarianceNormalization
    when: epsilon == 0.5
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1, 2) = [[[[-1, 1]]]] for float32 (1, 1, 1, 2) = [[[[-0.5, 0.5]]]].'
  - op: MeanVarianceNormalization
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: RMSNormalization
    when: mixed_types
    verdict: refused
    reason: 'TractError: RmsNormalization Caused by: Output mismatch after rewiring expansion for output #0: expected 1,F16 got 1,F32'
  - op: RMSNormalization
    when: invalid == 'axis_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks axis_in_range.
  - op: Softmax
    when: invalid == 'axis_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks axis_in_range.
  - op: DequantizeLinear
    when: output_dtype == 'float16'
    verdict: wrong_dtype
    reason: It ignores output_dtype.
  - op: DequantizeLinear
    when: scale_dtype == 'float16'
    verdict: refused
    reason: 'TractError: Failed analyse for node #2 "y" DequantizeLinear Caused by: 0: Infering facts 1: Applying rule inputs[1].datum_type == F32 2: Impossible to unify F16 with F32.'
  - op: DequantizeLinear
    when: dtype in ['int16', 'uint16']
    verdict: refused
    reason: 'TractError: DequantizeLinear Caused by: Tensor datum type error: tensor is U16, accessed as I32'
  - op: DynamicQuantizeLinear
    when: has_zero
    verdict: wrong_value
    reason: 'Wrong values: float32 () = 0 for float32 () = 1.'
  - op: MatMulInteger
    when: rank == 1
    verdict: wrong_shape
    reason: 'Wrong shape: int32 (1, 1, 1) = [[[1]]] for int32 (1, 1) = [[1]].'
  - op: MatMulInteger
    when: rank >= 3 and per_row
    verdict: refused
    reason: 'TractError: running pass codegen Caused by: 0: codegen node #6 "Y" EinSumMatMul 1: in output_facts invocation for Y.fix_quant_param3.0): RmAxis 2: Removing non-trivial axis #0 of dim: 2'
  - op: MatMulInteger
    when: right_rank == 1
    verdict: refused
    reason: 'TractError: MatMulInteger Caused by: Output mismatch after rewiring expansion for output #0: expected 1,2,1,I32 got 1,2,2,I32'
  - op: MatMulInteger
    when: right_rank >= 3 and per_column
    verdict: refused
    reason: 'TractError: running pass codegen Caused by: 0: codegen node #10 "Y" EinSumMatMul 1: in output_facts invocation for Y.fix_quant_param5.0): RmAxis 2: Removing non-trivial axis #0 of dim: 2'
  - op: MatMulInteger
    when: right_rank == 1 and single_row
    verdict: refused
    reason: 'TractError: MatMulInteger Caused by: Axis (In(0), 18446744073709551615) not found in a,b,,,,,,,->c'
  - op: QLinearMatMul
    when: rank != 2 and right_rank in [1, 3] and stacks_broadcast
    verdict: refused
    reason: 'TractError: QLinearMatMul Caused by: Output mismatch after rewiring expansion for output #0: expected 1,1,I8 got 1,1,1,I8'
  - op: QLinearMatMul
    when: rank >= 3 and per_row
    verdict: refused
    reason: 'TractError: running pass codegen Caused by: 0: codegen node #10 "y" EinSumMatMul 1: in output_facts invocation for y.fix_quant_param3.0): RmAxis 2: Removing non-trivial axis #0 of dim: 2'
  - op: QLinearMatMul
    when: right_rank >= 3 and per_column
    verdict: refused
    reason: 'TractError: running pass codegen Caused by: 0: codegen node #14 "y" EinSumMatMul 1: in output_facts invocation for y.fix_quant_param5.0): RmAxis 2: Removing non-trivial axis #0 of dim: 2'
  - op: QLinearMatMul
    when: rank == 1
    verdict: refused
    reason: 'TractError: QLinearMatMul Caused by: Axis (In(0), 18446744073709551615) not found in a,b,,,,,,,->c'
  - op: QLinearMatMul
    when: scale_dtype == 'float16'
    verdict: refused
    reason: 'TractError: Failed analyse for node #7 "y" QLinearMatMul Caused by: 0: Infering facts 1: Applying rule inputs[1].datum_type == F32 2: Impossible to unify F16 with F32.'
  - op: QuantizeLinear
    when: output_dtype != None and not has_zero_point
    verdict: wrong_dtype
    reason: It ignores output_dtype.
  - op: QuantizeLinear
    when: dtype == 'float16'
    verdict: refused
    reason: 'TractError: Failed analyse for node #2 "y" QuantizeLinear Caused by: 0: Infering facts 1: Applying rule inputs[1].datum_type == F32 2: Impossible to unify F16 with F32.'
  - op: QuantizeLinear
    when: has_zero_point and code_dtype in ['int16', 'uint16']
    verdict: refused
    reason: 'TractError: QuantizeLinear Caused by: Tensor datum type error: tensor is I16, accessed as I8'
  - op: GRU
    when: has_activations
    verdict: wrong_value
    reason: It ignores activations.
  - op: GRU
    when: direction == 'reverse' and several_steps
    verdict: wrong_value
    reason: It ignores direction.
  - op: GRU
    when: clip == 0.75
    verdict: wrong_value
    reason: It ignores clip.
  - op: GRU
    when: dtype != 'float32' and returns_sequence
    verdict: refused
    reason: 'TractError: Evaluating #6 "Y" Scan Caused by: 0: Setting body inputs 1: Input at index 0 has incorrect dtype or shape (got 1,1,1,1,F32 0, expected to match fact 1,1,1,1,F16)'
  - op: GRU
    when: dtype != 'float32' and not has_initial_state
    verdict: refused
    reason: 'TractError: Evaluating #6 "2-GRU" Scan Caused by: 0: Setting body inputs 1: Input at index 0 has incorrect dtype or shape (got 1,1,1,F32 0, expected to match fact 1,1,1,F16)'
  - op: GRU
    when: invalid == 'direction_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks direction_known.
  - op: GRU
    when: invalid == 'weights_shape'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks weights_shape.
  - op: LSTM
    when: has_activations
    verdict: wrong_value
    reason: It ignores activations.
  - op: LSTM
    when: not layout and several_steps and returns_sequence and returns_last and not has_peepholes
    verdict: refused
    reason: 'TractError: Evaluating #6 "Y" Scan Caused by: 0: Setting body inputs 1: Clashing resolution for expression. 1=1 != 2. (TurnState(SymbolValues { values: {} }))'
  - op: LSTM
    when: not layout and not has_initial_state and several_steps and not returns_sequence and not has_peepholes
    verdict: refused
    reason: 'TractError: Evaluating #6 "2-LSTM" Scan Caused by: 0: Setting body inputs 1: Clashing resolution for expression. 1=1 != 2. (TurnState(SymbolValues { values: {} }))'
  - op: RNN
    when: has_activations
    verdict: wrong_value
    reason: It ignores activations.
  - op: RNN
    when: clip == 0.75
    verdict: wrong_value
    reason: It ignores clip.
  - op: RNN
    when: direction == 'reverse' and several_steps
    verdict: wrong_value
    reason: It ignores direction.
  - op: RNN
    when: dtype != 'float32' and not has_initial_state and several_steps
    verdict: refused
    reason: 'TractError: Evaluating #4 "Y" Scan Caused by: 0: Setting body inputs 1: Input at index 0 has incorrect dtype or shape (got 1,1,1,1,F32 0, expected to match fact 1,1,1,1,F16)'
  - op: RNN
    when: invalid == 'direction_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks direction_known.
  - op: RNN
    when: invalid == 'weights_shape'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks weights_shape.
  - op: ArgMax
    when: invalid == 'axis_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: ArgMin
    when: invalid == 'axis_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceL1
    when: invalid == 'axes_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceL1
    when: not first_axis and no_terms
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceL1
    when: dtype == 'int64' and large_values
    verdict: wrong_value
    reason: 'Wrong values: int64 () = 5 for int64 () = 144115188075855877.'
  - op: ReduceL2
    when: invalid == 'axes_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceL2
    when: empty and reduced_axes == 1 and last_axis
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceLogSum
    when: invalid == 'axes_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceLogSum
    when: reduced_axes == 1 and last_axis and no_terms
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceLogSumExp
    when: invalid == 'axes_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceLogSumExp
    when: empty and reduced_axes == 1
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceLogSumExp
    when: dtype != 'float64' and large_values
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float32 (1, 1) = [[inf]] for float32 (1, 1) = [[107]].'
  - op: ReduceMax
    when: invalid == 'axes_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceMax
    when: not finite
    verdict: wrong_value
    reason: 'Wrong values: float32 () = -3.402823e+38 for float32 () = -inf.'
  - op: ReduceMax
    when: not integer and empty
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [-3.402823e+38] for float32 (1,) = [-inf].'
  - op: ReduceMean
    when: invalid == 'axes_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceMean
    when: dtype == 'int64' and large_values
    verdict: wrong_value
    reason: 'Wrong values: int64 () = 0 for int64 () = 1.441152e+17.'
  - op: ReduceMin
    when: invalid == 'axes_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceMin
    when: not integer and empty
    verdict: wrong_value
    reason: 'Wrong values: float32 (1,) = [3.402823e+38] for float32 (1,) = [inf].'
  - op: ReduceProd
    when: invalid == 'axes_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceSum
    when: invalid == 'axes_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceSum
    when: reduced_axes == 1 and no_terms
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceSum
    when: dtype == 'int64' and large_values
    verdict: wrong_value
    reason: 'Wrong values: int64 () = 5 for int64 () = 144115188075855877.'
  - op: ReduceSumSquare
    when: invalid == 'axes_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceSumSquare
    when: not integer and empty and reduced_axes == 1
    verdict: crash
    reason: it died of SIGABRT
  - op: TopK
    when: invalid == 'axis_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: Constant
    when: sparse
    verdict: refused
    reason: 'TractError: Building node (Constant) Caused by: Could not extract value out of Constant node'
  - op: ConstantOfShape
    when: value == None
    verdict: wrong_dtype
    reason: 'Wrong dtype: float64 () = 0 for float32 () = 0.'
  - op: Flatten
    when: invalid == 'axis_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: Flatten
    when: axis in [-1, 3] and empty
    verdict: refused
    reason: 'TractError: Flatten Caused by: Reshape volume mismatch: input [Val(1), Val(0), Val(1)] (vol=0) vs shape [Val(1), Val(1)] (vol=1)'
  - op: Range
    when: "'large_integers' in unusual and dtype == 'int64'"
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Split
    when: invalid == 'axis_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: Split
    when: invalid == 'parts_fill_axis'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks parts_fill_axis.
  - op: Squeeze
    when: invalid == 'axes_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: Squeeze
    when: unsorted_axes
    verdict: crash
    reason: it died of SIGABRT
  - op: Squeeze
    when: opset == 11 and named_axes == 0
    verdict: refused
    reason: "TractError: Building node (Squeeze) Caused by: Node (Squeeze): expected attribute 'axes'"
  - op: Transpose
    when: invalid == 'perm_is_permutation'
    verdict: [crash, timeout]
    reason: It allocates without end, until the memory limit or the time limit stops it.
  - op: Trilu
    when: invalid == 'input_has_matrices'
    verdict: crash
    reason: it died of SIGABRT
  - op: Unsqueeze
    when: invalid == 'axes_in_range'
    verdict: crash
    reason: it died of SIGABRT
  - op: DFT
    when: not constant_inputs
    verdict:
      - wrong_shape
      - wrong_value
    reason: It ignores the input dft_length.
  - op: DFT
    when: not inverse and has_length
    verdict:
      - wrong_shape
      - wrong_value
    reason: It ignores the input dft_length.
  - op: DFT
    when: rank == 4 and last_axis and default_axis
    verdict:
      - wrong_shape
      - wrong_value
    reason: Wrong shape.
  - op: DFT
    when: not onesided and has_length and constant_inputs
    verdict: refused
    reason: 'TractError: Dft Caused by: Output mismatch after rewiring expansion for output #0: expected 2,1,2,F32 got 2,2,2,F32'
  - op: DFT
    when: opset == 17 and has_length and constant_inputs
    verdict: refused
    reason: 'TractError: Dft17 Caused by: Output mismatch after rewiring expansion for output #0: expected 2,2,1,F32 got 2,3,1,F32'
  - op: DFT
    when: axis == 1 and not inverse and padded and constant_inputs
    verdict: refused
    reason: 'TractError: Dft Caused by: Output mismatch after rewiring expansion for output #0: expected 2,2,2,F32 got 2,1,2,F32'
  - op: DFT
    when: first_axis and default_axis
    verdict: refused
    reason: 'TractError: Failed analyse for node #1 "output" Dft Caused by: 0: Infering facts 1: Applying rule outputs[0].shape[1] == Val(2) 2: Impossible to unify Val(1) with Val(2).'
  - op: DFT
    when: invalid == 'onesided_matches_input'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks onesided_matches_input.
  - op: HammingWindow
    when: opset == 29
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float32 (1,) = [0.0869565] for float32 (1,) = [0.08000001].'
  - op: STFT
    when: not several_frames
    verdict: refused
    reason: 'TractError: STFT Caused by: Need window or frame len'
  - op: STFT
    when: has_length and index_dtype == 'int32'
    verdict: refused
    reason: 'TractError: Failed analyse for node #2 "output" STFT Caused by: 0: Infering facts 1: Applying rule inputs[2].datum_type == I64 2: Impossible to unify I32 with I64.'
  - op: STFT
    when: dtype == 'float16' and has_window
    verdict: refused
    reason: 'TractError: Evaluating #2 "output.fft" STFT Caused by: Tensor datum type error: tensor is F16, accessed as F32'
  - op: GlobalLpPool
    when: not has_zero
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float32 (1, 1, 1) = [[[1.581139]]] for float32 (1, 1, 1) = [[[2.236068]]].'
  - op: GlobalLpPool
    when: p != 2 and has_negative
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 2, 1) = [[[-1], [-2]]] for float32 (1, 2, 1) = [[[1], [2]]].'
  - op: GlobalMaxPool
    when: not finite
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1, 1) = [[[-3.402823e+38]]] for float32 (1, 1, 1) = [[[-inf]]].'
  - op: GridSample
    when: rank != 2 and cubic
    verdict: crash
    reason: it died of SIGABRT
  - op: GridSample
    when: dtype == 'float64'
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: NonMaxSuppression
    when: empty_output
    verdict: wrong_shape
    reason: 'Wrong shape: int64 (4, 3) = [[0, 0, 0], [0, 0, 3], [0, 0, 4], [0, 0, 5]] for int64 (0, 3).'
  - op: NonMaxSuppression
    when: scalar_limits
    verdict: refused
    reason: 'TractError: Failed analyse for node #3 "selected_indices" NonMaxSuppression Caused by: 0: Infering facts 1: Applying rule inputs[2].rank == 1 2: Impossible to unify 0 with 1.'
  - op: NonMaxSuppression
    when: invalid == 'iou_threshold_in_range'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks iou_threshold_in_range.
  - op: Celu
    when: alpha != 1.0 and has_negative and not tiny_values
    verdict: wrong_value
    reason: 'Wrong values: float32 () = -0.9816844 for float32 () = -0.2454211.'
  - op: Celu
    when: rank >= 2 and alpha == 0.25
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Celu
    when: dtype == 'float64' and alpha != 1.0 and has_negative
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Softplus
    when: large_values
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: Attention
    when: is_causal and not square and has_past
    verdict: wrong_value
    reason: 'Wrong values: 89 of 96 values differ; at (0, 6, 0, 0) expected -2.91133435, got 3 for float32 (4, 8, 1, 3).'
  - op: Attention
    when: not single_query and blind_row
    verdict: wrong_value
    reason: Wrong values.
  - op: Attention
    when: shared_mask_rows
    verdict: refused
    reason: 'TractError: Evaluating #4 "Y.sdpa" FlashSDPA Caused by: ShapeError/IncompatibleShape: incompatible shapes'
  - op: RotaryEmbedding
    when: shared_input
    verdict: refused
    reason: 'TractError: Evaluating #8 "Y.sin_x2" Dummy Caused by: eval() called on a Dummy op. This is a bug.'
  - op: Conv
    when: dtype == 'float16' and strided and in_channels > 84
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: 16 of 96 values differ; at (0, 0, 1, 1) expected 650.447256, got 512 for float16 (1, 8, 4, 3).'
    cpu_dependent: true
  - op: ConvTranspose
    when: same_padding and unit_kernel_axis
    verdict: refused
    reason: 'TractError: Failed analyse for node #2 "Y" ConvTranspose Caused by: 0: Infering facts 1: Applying rule GivenRule { (inputs[0].shape, inputs[1].shape) } 2: Invalid axis geometry for SAME padding: expect (kernel_len - 1) * dilation > stride - 1'
  - op: ConvTranspose
    when: auto_pad == 'SAME_UPPER' and asymmetric_pads and output_padded and not uneven_output_padding
    verdict: refused
    reason: 'TractError: Failed analyse for node #2 "Y" ConvTranspose Caused by: 0: Infering facts 1: Applying rule GivenRule { (inputs[0].shape, inputs[1].shape) } 2: Invalid axis geometry for SAME padding: expect (kernel_len - 1) * dilation > stride - 1'
  - op: Atanh
    when: dtype == 'float64' and long and pattern in ['beside_halves', 'near_one']
    verdict: imprecise
    reason: 'Imprecise: 7 of 66 values differ; at (0, 7) expected -16.2773752, got -16.2812066 for float64 (3, 22).'
    cpu_dependent: true
  - op: Div
    when: pattern == 'subnormal'
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1) = [[-inf]] for float32 (1, 1) = [[-1]].'
  - op: Div
    when: not finite and has_zero
    verdict: wrong_value
    reason: 'Wrong values: 24 of 87 values differ; at (0, 8) expected nan, got 0 for float32 (3, 29).'
  - op: Mean
    when: rank in [0, 1, 7] and first_broadcasts
    verdict: refused
    reason: 'TractError: AddNary Caused by: 0: in output_facts invocation for mean.norm: Div 1: Typed ops require rank match. Invalid inputs for Div: 1,1,F32 ; ,F32🟰 ,F32 2 ◻️,F32 2'
  - op: Mean
    when: rank in [2, 5] and output_rank in [3, 4, 6]
    verdict: refused
    reason: 'TractError: AddNary Caused by: 0: in output_facts invocation for mean.norm: Div 1: Typed ops require rank match. Invalid inputs for Div: 1,1,1,1,F32 ; 1,1,F32🟰 1,1,F32 2 ◻️,F32 2'
  - op: Mean
    when: rank == 3 and output_rank == 4
    verdict: refused
    reason: 'TractError: AddNary Caused by: 0: in output_facts invocation for mean.norm: Div 1: Typed ops require rank match. Invalid inputs for Div: 1,1,1,1,F32 ; 1,1,1,F32🟰 1,1,1,F32 2 ◻️,F32 2'
  - op: Mod
    when: dtype != 'int16' and integer and has_zero and first_broadcasts and not all_broadcast
    verdict: crash
    reason: it died of SIGABRT
  - op: Mod
    when: first_broadcasts
    verdict: wrong_value
    reason: Wrong values.
  - op: Pow
    when: first_broadcasts and constant_last and not negative_last and exponent_dtype == 'float32'
    verdict: crash
    reason: it died of SIGSEGV
  - op: Slice
    when: index_dtype == 'int32' and largest_index and open_sizes
    verdict: refused
    reason: 'TractError: Evaluating #3 "output.slice-axis-0.2" Slice Caused by: Invalid range 0..50000 for slicing 4,5,3,F32 1.5172379, 0.70175624, 1.7850031, 0.38142243, -0.41848022, -0.85821533, -1.9893252, 0.93794674, -0.49870613, 0.76388377, 0.791943, 1.7944996... on axis 0'
  - op: Slice
    when: not backward and out_of_range and has_axes and open_sizes
    verdict: refused
    reason: 'TractError: Evaluating #2 "output" Slice Caused by: Invalid range 1..99999 for slicing 1,1,7,6,F32 0.769265, 1.9276805, -1.9095497, -1.3573066, 1.5379139, -1.4160217, 1.4636754, 0.43609175, 0.841477, 0.36197326, -0.83568233, -1.4547487... on axis 2'
  - op: Einsum
    when: not diagonal and lone_sum and output_rank == 0
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (3,) = [2, 1, -3] for float32 () = 0.'
  - op: Einsum
    when: contracts and ellipsis_rank == 2
    verdict: wrong_shape
    reason: Wrong shape.
  - op: Einsum
    when: not implicit and output_rank == 0 and terms > 4
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (3,) = [-2, -2, 6] for float32 () = 2.'
  - op: Einsum
    when: operands == 2 and diagonal and not lone_sum
    verdict: wrong_value
    reason: 'Wrong values: float32 (4,) = [-2, -6, -2, -2] for float32 (4,) = [18, -26, 5, 6].'
  - op: Einsum
    when: stacks_broadcast
    verdict: refused
    reason: 'TractError: Failed analyse for node #2 "Output" EinSum Caused by: 0: Infering facts 1: Applying rule outputs[0].shape[1] == inputs[0].shape[1] == inputs[1].shape[1] 2: Impossible to unify Val(2) with Val(1).'
  - op: Einsum
    when: empty and output_rank == 6
    verdict: refused
    reason: 'TractError: Failed analyse for node #2 "Output" EinSum Caused by: 0: Infering facts 1: Applying rule outputs[0].shape[3] == inputs[0].shape[1] == inputs[1].shape[2] 2: Impossible to unify Val(2) with Val(0).'
  - op: InstanceNormalization
    when: dtype != 'float32' and not single_cell
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: LayerNormalization
    when: dtype == 'float32' and last_axis and length > 16384 and pattern
    verdict: imprecise
    reason: 'Imprecise: 32769 of 32769 values differ; at (0, 27658) expected 0, got 0.0789131597 for float32 (1, 32769).'
    cpu_dependent: true
  - op: LpNormalization
    when: pattern in ['equal', 'largest', 'smallest', 'square_limit', 'thousands']
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1) = [[0]] for float32 (1, 1) = [[1]].'
    cpu_dependent: true
  - op: MeanVarianceNormalization
    when: dtype == 'float32' and pattern == 'large_mean'
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
    cpu_dependent: true
  - op: RMSNormalization
    when: last_axis and length > 16384 and pattern
    verdict: imprecise
    reason: 'Imprecise: 32769 of 32769 values differ; at (0, 30840) expected 1.99981699, got 1.99946558 for float32 (1, 32769).'
    cpu_dependent: true
  - op: MatMulInteger
    when: right_rank == 1
    verdict: wrong_shape
    reason: 'Wrong shape: int32 (1, 1) = [[3712]] for int32 (1,) = [3712].'
  - op: QLinearMatMul
    when: right_rank == 1
    verdict: refused
    reason: 'TractError: QLinearMatMul Caused by: Output mismatch after rewiring expansion for output #0: expected 2,1,U8 got 2,1,1,U8'
  - op: GRU
    when: not has_initial_state and open_sizes
    verdict: crash
    reason: it died of SIGABRT
  - op: LSTM
    when: open_sizes
    verdict: crash
    reason: it died of SIGABRT
  - op: LSTM
    when: direction == 'reverse' and several_steps
    verdict: wrong_value
    reason: It ignores direction.
  - op: LSTM
    when: hidden_size == 79
    verdict: wrong_value
    reason: 'Wrong values: 3 of 79 values differ; at (0, 0, 14) expected 9.0805962e-31, got 2.27373513e-13 for float32 (1, 1, 79).'
  - op: LSTM
    when: hidden_size == 71
    verdict: refused
    reason: 'TractError: running pass ChangeAxes Caused by: 0: Making patch for AxisChange { outlet: 5/0>, op: Rm(1) } from #5 "Y.h0" Const 1: Trying to substitute a 2,71,F16 by 2,71,F32🟰 2,71,F32 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0... ◻️,F32 0 as output #0 of #6 "Ht_1" RmAxis. ModelPatch { context: ["AxisChange { outlet: 5/'
  - op: LSTM
    when: hidden_size == 83
    verdict: imprecise
    reason: 'Imprecise: 1 of 83 values differ; at (0, 0, 44) expected -2.10279493e-17, got -1.20076339e-13 for float32 (1, 1, 83).'
    cpu_dependent: true
  - op: ArgMax
    when: select_last_index and not finite and ties
    verdict: wrong_value
    reason: It ignores select_last_index.
  - op: CumSum
    when: dtype == 'float16' and not has_negative and length > 1024
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: 85 of 1536 values differ; at (0, 1535) expected 1075.5, got 931.5 for float16 (1, 1536).'
    cpu_dependent: true
  - op: CumSum
    when: dtype == 'float16' and finite and length > 128
    verdict: imprecise
    reason: 'Imprecise: 236 of 12288 values differ; at (2, 2047) expected 131.191162, got 133.5 for float16 (6, 2048).'
    cpu_dependent: true
  - op: CumSum
    when: length > 262144
    verdict: imprecise
    reason: 'Imprecise: 242807 of 262151 values differ; at (262150,) expected 183505.697, got 183980.422 for float32 (262151,).'
    cpu_dependent: true
  - op: ReduceL1
    when: dtype == 'float16' and not has_negative
    verdict: wrong_value
    reason: Wrong values.
  - op: ReduceL1
    when: dtype == 'float16' and length > 128
    verdict: imprecise
    reason: 'Imprecise: float16 (1, 3) = [[1264, 1255, 1279]] for float16 (1, 3) = [[1247.062, 1235.146, 1264.648]].'
    cpu_dependent: true
  - op: ReduceL2
    when: integer and large_values
    verdict: wrong_value
    reason: 'Wrong values: int32 (1, 1) = [[442]] for int32 (1, 1) = [[1.677735e+07]].'
  - op: ReduceLogSum
    when: not last_axis and length > 4096
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float16 (1, 1) = [[7.625]] for float16 (1, 1) = [[7.962102]].'
    cpu_dependent: true
  - op: ReduceLogSum
    when: length > 34816
    verdict: imprecise
    reason: 'Imprecise: float32 (1,) = [13.49584] for float32 (1,) = [13.50627].'
    cpu_dependent: true
  - op: ReduceLogSumExp
    when: finite and pattern
    verdict: imprecise
    reason: 'Imprecise: float32 (1,) = [14.55704] for float32 (1,) = [14.56294].'
    cpu_dependent: true
  - op: ReduceMean
    when: dtype in ['float16', 'int32'] and pattern in ['ends', 'equal', 'large_mean']
    verdict: wrong_value
    reason: Wrong values.
  - op: ReduceMean
    when: pattern in ['equal', 'large_mean', 'largest']
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1) = [[inf]] for float32 (1, 1) = [[1.28858e+37]].'
    cpu_dependent: true
  - op: ReduceMin
    when: rank >= 2 and pattern in ['equal', 'nan']
    verdict: wrong_value
    reason: 'Wrong values: float32 (1, 1) = [[3.402823e+38]] for float32 (1, 1) = [[inf]].'
  - op: ReduceSum
    when: dtype == 'float16' and not has_negative
    verdict: wrong_value
    reason: Wrong values.
  - op: ReduceSum
    when: length > 65536
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 2) = [[45887.52, 45887.52]] for float32 (1, 2) = [[45880.1, 45880.1]].'
    cpu_dependent: true
  - op: TopK
    when: length > 24 and pattern == 'nan'
    verdict: crash
    reason: it died of SIGABRT
  - op: TopK
    when: dtype == 'float32' and pattern == 'nan'
    verdict: wrong_value
    reason: 'Wrong values: 107 of 600 values differ; at (0, 0) expected nan, got 0.967439651 for float32 (300, 2).'
  - op: Range
    when: dtype == 'int64' and constant_delta
    verdict: refused
    reason: 'TractError: Failed analyse for node #3 "output" Range Caused by: 0: Infering facts 1: Applying rule outputs[0].shape[0] == Val(1) 2: Impossible to unify Val(6) with Val(1).'
  - op: Range
    when: dtype == 'float32' and large_values
    verdict: refused
    reason: 'TractError: Failed analyse for node #3 "output" Range Caused by: 0: Infering facts 1: Applying rule outputs[0].shape[0] == Val(0) 2: Impossible to unify Val(10) with Val(0).'
  - op: Trilu
    when: diagonal == 9223372036854775807
    verdict: wrong_value
    reason: 'Wrong values: float32 (2, 1) = [[0], [2]] for float32 (2, 1) = [[0], [0]].'
  - op: DFT
    when: has_length and constant_inputs
    verdict: refused
    reason: 'TractError: Dft Caused by: Output mismatch after rewiring expansion for output #0: expected 2,10,2,F32 got 2,2,2,F32'
  - op: DFT
    when: axis == 1 and not default_axis and not constant_inputs
    verdict: refused
    reason: 'TractError: Dft Caused by: Axis input must be a known scalar'
  - op: GlobalAveragePool
    when: has_zero
    verdict: wrong_value
    reason: 'Wrong values: float16 (1, 1, 1) = [[[0]]] for float16 (1, 1, 1) = [[[0.5009228]]].'
  - op: GlobalAveragePool
    when: pattern in ['equal', 'large_mean', 'largest']
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1, 1) = [[[[inf]]]] for float32 (1, 1, 1, 1) = [[[[1.232271e+38]]]].'
    cpu_dependent: true
  - op: NonMaxSuppression
    when: empty
    verdict: refused
    reason: 'TractError: NonMaxSuppression Caused by: Output mismatch after rewiring expansion for output #0: expected x,3,I64 got 0,3,I64🟰 0,3,I64'
  - op: If
    when: invalid == 'branches_match'
    verdict: crash
    reason: It aborts on a node that breaks branches_match.
  - op: If
    when: sizes_differ
    verdict: refused
    reason: It wants both branches to give one shape.
  - op: Scan
    when: nested and one_trip
    verdict: wrong_value
    reason: An If in the body gives the value of its other branch.
  - op: Scan
    when: nested and not one_trip
    verdict: refused
    reason: Its pass declutter_discard_unused_input fails on a body with an If.
  - op: Scan
    when: no_trip
    verdict:
      - refused
      - wrong_value
      - wrong_shape
    reason: Its pass declutter_discard_unused_input fails, or the final state is not the initial one.
  - op: com.microsoft.Attention
    when: 'true'
    verdict: crash
    reason: It reads the node as ONNX's Attention, and dies of SIGABRT.
  - op: com.microsoft.Attention
    when: invalid is not None
    verdict: crash
    reason: It reads the node as ONNX's Attention, and dies of SIGABRT.
  - op: com.microsoft.Attention
    when: not has_bias
    verdict: refused
    reason: It reads the node as ONNX's Attention, which has three inputs.
  - op: com.microsoft.GroupQueryAttention
    when: single_query and (ragged or spare_rows)
    verdict:
      - wrong_shape
      - wrong_value
    reason: It appends the new token to the whole past, whatever seqlens_k says.
  - op: com.microsoft.GroupQueryAttention
    when: not has_present
    verdict: refused
    reason: It needs the optional outputs present_key and present_value.
  - op: com.microsoft.MultiHeadAttention
    when: unidirectional
    verdict: wrong_value
    reason: It ignores unidirectional.
  - op: com.microsoft.MultiHeadAttention
    when: key_rank in [None, 5]
    verdict: refused
    reason: It takes no packed keys and values.
  - op: com.microsoft.MultiHeadAttention
    when: has_scores
    verdict: refused
    reason: It has no output qk.
  - op: com.microsoft.MultiHeadAttention
    when: key_rank == 4
    verdict: refused
    reason: It takes no keys and values of four axes.
  - op: com.microsoft.MultiHeadAttention
    when: other_value_width
    verdict: refused
    reason: It needs values as wide as the keys.
  - op: com.microsoft.RotaryEmbedding
    when: rank == 3 and num_heads == 0
    verdict: refused
    reason: It needs num_heads for an input of three axes, which is optional.
  - op: SimplifiedLayerNormalization
    when: mixed_types
    verdict: refused
    reason: It fails with a type error if the scale has another type than X.
  - op: SimplifiedLayerNormalization
    when: dtype != 'float16' and pattern == 'square_limit'
    verdict: imprecise
    reason: The squares overflow, although the result is in range.
  - op: com.microsoft.BiasGelu
    when: invalid == 'bias_is_1d'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks bias_is_1d.
  - op: com.microsoft.Gelu
    when: dtype == 'float32' and long
    verdict: imprecise
    reason: A few elements in thousands are off by a little more than float32 rounding.
    cpu_dependent: true
  - op: com.microsoft.SkipLayerNormalization
    when: has_bias and not has_beta
    verdict: crash
    reason: With a bias and no beta, it dies of SIGABRT.
  - op: com.microsoft.SkipLayerNormalization
    when: not epsilon_written
    verdict: [imprecise, wrong_value]
    reason: Its default epsilon is 1e-5, and not 1e-12.
  - op: com.microsoft.SkipLayerNormalization
    when: dtype == 'float32' and pattern == 'square_limit'
    verdict: imprecise
    reason: The squares overflow, although the result is in range.
  - op: com.microsoft.SkipSimplifiedLayerNormalization
    when: has_bias
    verdict: wrong_value
    reason: It ignores the bias.
  - op: com.microsoft.SkipSimplifiedLayerNormalization
    when: not epsilon_written
    verdict: [imprecise, wrong_value]
    reason: Its default epsilon is 1e-5, and not 1e-12.
  - op: com.microsoft.SkipSimplifiedLayerNormalization
    when: dtype == 'float32' and pattern == 'square_limit'
    verdict: imprecise
    reason: The squares overflow, although the result is in range.
  - op: com.microsoft.GatherBlockQuantized
    when: block_size == 32 and negative_index
    verdict: crash
    reason: "A negative index aborts the process."
  - op: com.microsoft.GatherBlockQuantized
    when: bits != 4
    verdict: refused
    reason: 'TractError: Building node (GatherBlockQuantized) Caused by: GatherBlockQuantized: only bits=4 is supported (got 2)'
  - op: com.microsoft.GatherBlockQuantized
    when: ragged_block
    verdict: refused
    reason: "It takes only whole blocks."
  - op: com.microsoft.GatherBlockQuantized
    when: gather_axis == -2
    verdict: refused
    reason: 'TractError: Building node (GatherBlockQuantized) Caused by: GatherBlockQuantized: only gather_axis=0 is supported'
  - op: com.microsoft.GatherBlockQuantized
    when: index_dtype == 'int32'
    verdict: refused
    reason: "It takes only int64 indices."
  - op: com.microsoft.GatherBlockQuantized
    when: rank == 3
    verdict: refused
    reason: 'TractError: Building node (GatherBlockQuantized) Caused by: GatherBlockQuantized: only the last axis can be the quantized one, got 2'
  - op: com.microsoft.GatherBlockQuantized
    when: block_size == 32 and scale_dtype == 'float32'
    verdict: imprecise
    reason: "It rounds the scales to float16."
  - op: com.microsoft.MatMulNBits
    when: omitted
    verdict: crash
    reason: "Empty weights abort the process."
  - op: com.microsoft.MatMulNBits
    when: bits == 8
    verdict: refused
    reason: 'TractError: Building node (MatMulNBits) Caused by: MatMulNBits: only bits=4 and bits=2 are supported (got 8)'
  - op: com.microsoft.MatMulNBits
    when: zero_point_form == 'unpacked'
    verdict: refused
    reason: "It takes only packed zero points."
  - op: com.microsoft.MatMulNBits
    when: invalid == 'block_size_power_of_two'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks block_size_power_of_two.
  - op: com.microsoft.MatMulNBits
    when: dtype == 'float32' and accuracy_level <= 1 and block_size == 32 and not ragged_block
    verdict: imprecise
    reason: "It rounds the scales to float16."
  - op: com.microsoft.MatMulNBits
    when: dtype == 'float32' and accuracy_level <= 1 and bits == 2 and not ragged_block
    verdict: imprecise
    reason: "It rounds the scales to float16."
  - op: Gelu
    when: length > 2052
    verdict: imprecise
    reason: 'Imprecise: 1 of 2053 values differ; at (1312,) expected -0.119507183, got -0.119506977 for float32 (2053,).'
    cpu_dependent: true
  - op: HardSwish
    when: dtype == 'float32' and large_values
    verdict: wrong_value
    reason: 'Wrong values: float32 (3, 1) = [[inf], [inf], [-0.0]] for float32 (3, 1) = [[1.701412e+38], [8.507059e+37], [-0.0]].'
  - op: Conv
    when: dtype == 'float16' and in_channels > 44
    verdict: imprecise
    reason: 'Imprecise: 2 of 4200 values differ; at (0, 4, 8, 25) expected 106.518243, got 105.125 for float16 (1, 12, 10, 35).'
    cpu_dependent: true
  - op: Mul
    when: not finite and has_zero
    verdict: wrong_value
    reason: 'Wrong values: 29 of 87 values differ; at (0, 2) expected nan, got 0 for float32 (3, 29).'
  - op: Slice
    when: out_of_range and length <= 7
    verdict:
      - wrong_shape
      - wrong_value
    reason: 'Wrong shape: float32 (0,) for float32 (1,) = [1].'
  - op: Slice
    when: "'large_integers' in unusual"
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (2,) = [3, 2] for float32 (1,) = [3].'
  - op: Slice
    when: "'empty' in unusual and largest_index and has_axes"
    verdict: wrong_shape
    reason: 'Wrong shape: float32 (1,) = [1] for float32 (0,).'
  - op: Einsum
    when: operands >= 2 and implicit and ellipsis_rank in [1, 2]
    verdict: refused
    reason: 'TractError: Failed analyse for node #2 "Output" EinSum Caused by: 0: Infering facts 1: Applying rule inputs[0].shape[0] == inputs[1].shape[2] 2: Impossible to unify Val(3) with Val(1).'
  - op: Einsum
    when: operands == 2 and diagonal
    verdict: refused
    reason: 'TractError: running pass MergeConsecutiveSameRoleAxes Caused by: 0: Evaluating rewriting rule "merge-same-role-axes" on node #2 "Output" EinSum 1: in output_facts invocation for Output: EinSum 2: Condition failed: `shapes.iter().enumerate().all(|(ix, fact)| fact.len() == self.axes.rank(InOut::In(ix)))`'
  - op: Einsum
    when: ellipsis_rank == 0 and output_rank == 4
    verdict: refused
    reason: 'TractError: Failed analyse for node #3 "Output" EinSum Caused by: 0: Infering facts 1: Applying rule inputs[1].shape[2] 2: while getting inputs[1].shape[2] 3: 6,1 has no 2-th dimension.'
  - op: Gemm
    when: dtype in ['int64', 'uint32', 'uint64']
    verdict: crash
    reason: it died of SIGABRT
  - op: MatMul
    when: terms >= 32772
    verdict: imprecise
    reason: Imprecise.
    cpu_dependent: true
  - op: com.microsoft.GroupQueryAttention
    when: local_window_size == 9
    verdict: wrong_value
    reason: Wrong values.
  - op: com.microsoft.GroupQueryAttention
    when: single_query
    verdict: refused
    reason: 'TractError: GroupQueryAttention Caused by: GroupQueryAttention: attention_bias covers 7 keys but the cache holds 11; pin the sequence symbols so the two agree'
  - op: com.microsoft.RotaryEmbedding
    when: first_position_only
    verdict: wrong_value
    reason: Wrong values.
  - op: com.microsoft.RotaryEmbedding
    when: rotary_embedding_dim >= 4 and first_position_only
    verdict: refused
    reason: 'TractError: RotaryEmbedding Caused by: 0: in output_facts invocation for output.concat_tail: Concat 1: Inconsistent concat TypedConcat { axis: 3 } inputs: [1,1,2,4,F32, 1,1,1,4,F32]'
  - op: com.microsoft.RotaryEmbedding
    when: rotary_embedding_dim != 2 and first_position_only
    verdict: refused
    reason: 'TractError: RotaryEmbedding Caused by: Output mismatch after rewiring expansion for output #0: expected 1,1,1,8,F32 got 1,4,1,8,F32'
  - op: com.microsoft.RotaryEmbedding
    when: shared_input
    verdict: refused
    reason: 'TractError: Evaluating #10 "output.sin_x2" Dummy Caused by: eval() called on a Dummy op. This is a bug.'
  - op: GroupNormalization
    when: dtype == 'float32' and not single_cell and pattern == 'square_limit'
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 2) = [[[-1.950901, -1.950901]]] for float32 (1, 1, 2) = [[[-1.270274, -2.631528]]].'
    cpu_dependent: true
  - op: InstanceNormalization
    when: pattern
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 2) = [[[1.341658, 1.341658]]] for float32 (1, 1, 2) = [[[-0.6288362, 3.312152]]].'
    cpu_dependent: true
  - op: LRN
    when: dtype == 'float16' and pattern in ['outliers', 'thousands']
    verdict: imprecise
    reason: 'Imprecise: float16 (2, 1, 1) = [[[0]], [[49.46875]]] for float16 (2, 1, 1) = [[[4.082474]], [[49.47184]]].'
    cpu_dependent: true
  - op: LayerNormalization
    when: pattern in ['equal', 'square_limit']
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1) = [[-0.0], [0]] for float32 (2, 1) = [[-0.9574898], [0.9574898]].'
    cpu_dependent: true
  - op: LogSoftmax
    when: large_values and not first_axis and last_axis
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 3) = [[-87.61371, 0, -inf]] for float32 (1, 3) = [[-89, 0, -110]].'
    cpu_dependent: true
  - op: MeanVarianceNormalization
    when: pattern
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1, 1, 1) = [[[[nan]]], [[[nan]]]] for float32 (2, 1, 1, 1) = [[[[-1]]], [[[1]]]].'
    cpu_dependent: true
  - op: RMSNormalization
    when: pattern in ['equal', 'square_limit']
    verdict: imprecise
    reason: 'Imprecise: float32 (2, 1) = [[0], [0]] for float32 (2, 1) = [[6.816157e-08], [1.440797]].'
    cpu_dependent: true
  - op: AveragePool
    when: height > 512
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1, 1, 1) = [[[[0.7018411]]]] for float32 (1, 1, 1, 1) = [[[[0.7]]]].'
    cpu_dependent: true
  - op: Cast
    when: "'large_integers' in unusual and dtype != 'int32' and to == 'int64'"
    verdict: wrong_value
    reason: 'Wrong values: int64 (2,) = [-2097152, -2147483648] for int64 (2,) = [-2097152, -34359738368].'
  - op: LSTM
    when: dtype == 'float64'
    verdict: refused
    reason: 'TractError: Evaluating #6 "Y" Scan Caused by: 0: Setting body inputs 1: Input at index 0 has incorrect dtype or shape (got 1,1,1,F32 0, expected to match fact 1,1,1,F64)'
  - op: RNN
    when: not has_initial_state and open_sizes
    verdict: crash
    reason: it died of SIGABRT
  - op: ReduceL1
    when: length >= 264
    verdict: imprecise
    reason: 'Imprecise: float16 (1, 1, 3) = [[[446.5, 452, 447]]] for float16 (1, 1, 3) = [[[446.4736, 448.8433, 446.918]]].'
    cpu_dependent: true
  - op: ReduceL2
    when: dtype == 'float16' and not last_axis and length > 2048
    verdict:
      - wrong_value
      - imprecise
    reason: 'Wrong values: float16 (1, 1) = [[32]] for float16 (1, 1) = [[34.13766]].'
  - op: ReduceL2
    when: pattern in ['square_limit', 'square_underflow']
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 1) = [[inf]] for float32 (1, 1) = [[7.378697e+19]].'
    cpu_dependent: true
  - op: ReduceL2
    when: length > 65536
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 2) = [[179.2297, 179.2297]] for float32 (1, 2) = [[179.2096, 179.2096]].'
    cpu_dependent: true
  - op: ReduceL2
    when: dtype == 'float16' and length >= 1024
    verdict: imprecise
    reason: 'Imprecise: float16 (1, 1) = [[146.5]] for float16 (1, 1) = [[147.7816]].'
    cpu_dependent: true
  - op: ReduceSumSquare
    when: dtype == 'float16' and not last_axis and length > 2496
    verdict:
      - wrong_value
      - imprecise
    reason: Wrong values.
  - op: ReduceSumSquare
    when: length > 65536
    verdict: imprecise
    reason: 'Imprecise: float32 (1, 2) = [[32123.29, 32123.29]] for float32 (1, 2) = [[32116.07, 32116.07]].'
    cpu_dependent: true
  - op: Range
    when: fractional and constant_delta
    verdict: crash
    reason: it died of SIGABRT
  - op: Shape
    when: start in [-9, 0] and open_sizes
    verdict: refused
    reason: 'TractError: Undetermined symbol in expression: rows'
  - op: Size
    when: open_sizes
    verdict: refused
    reason: 'TractError: Undetermined symbol in expression: 2*columns'
  - op: Size
    when: open_sizes
    verdict: refused
    reason: 'TractError: Undetermined symbol in expression: (rows)*(columns)'
unsupported_versions: ">=0.23.9"
unsupported:
  Celu: dtype == 'bfloat16'
  Dropout: dtype in ['bfloat16', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz']
  Elu: dtype == 'bfloat16'
  GeGLU: true
  Gelu: dtype in ['bfloat16', 'float64']
  HardSigmoid: dtype == 'bfloat16'
  HardSwish: dtype in ['bfloat16', 'float64']
  LeakyRelu: dtype in ['bfloat16', 'float64']
  Mish: dtype == 'bfloat16'
  PRelu:
    - dtype == 'bfloat16'
    - rank == 2 and open_sizes
  Relu: dtype == 'bfloat16'
  Selu: dtype == 'bfloat16'
  Shrink: false
  Sigmoid: dtype in ['bfloat16', 'float64']
  Softplus: dtype == 'bfloat16'
  Softsign: dtype == 'bfloat16'
  SwiGLU: true
  Swish: dtype in ['bfloat16', 'float64']
  ThresholdedRelu: dtype == 'bfloat16'
  Attention:
    - qk_matmul_output_mode >= 1
    - softcap == 1.5
    - has_lengths
    - dtype == 'bfloat16'
    - q_num_heads == 42
    - rank == 4 and not grouped and mask_rank == None and open_sizes
  CausalConvWithState: true
  LinearAttention: true
  RotaryEmbedding:
    - dtype == 'bfloat16'
    - num_heads == 2 and open_sizes
  Conv:
    - dtype == 'bfloat16'
    - not input_below_kernel and not constant_filter and in_channels > 4 and open_sizes
  ConvInteger: several_maps_per_group and not constant_filter and open_sizes
  ConvTranspose:
    - dtype == 'bfloat16'
    - group <= 8 and bias and not single_cell_axis and open_sizes
    - group == 1 and batched and open_sizes
    - not wide and open_sizes
  QLinearConv: group <= 8 and not constant_filter and open_sizes
  Abs: dtype == 'bfloat16'
  Acos: dtype == 'bfloat16'
  Acosh: dtype == 'bfloat16'
  Add: dtype == 'bfloat16'
  Asin: dtype == 'bfloat16'
  Asinh: dtype == 'bfloat16'
  Atan: dtype == 'bfloat16'
  Atanh: dtype == 'bfloat16'
  Ceil: dtype == 'bfloat16'
  Clip: dtype == 'bfloat16'
  Cos: dtype == 'bfloat16'
  Cosh: dtype == 'bfloat16'
  Div: dtype == 'bfloat16'
  Erf: dtype in ['bfloat16', 'float64']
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
  Neg: dtype == 'bfloat16'
  Pow:
    - dtype == 'bfloat16'
    - exponent_dtype == 'bfloat16'
  Reciprocal: dtype == 'bfloat16'
  Round: dtype in ['bfloat16', 'float64']
  Sign: dtype == 'bfloat16'
  Sin: dtype == 'bfloat16'
  Sinh: dtype == 'bfloat16'
  Sqrt: dtype == 'bfloat16'
  Sub: dtype == 'bfloat16'
  Sum: dtype == 'bfloat16'
  Tan: dtype == 'bfloat16'
  Tanh: dtype == 'bfloat16'
  Compress: true
  Gather: dtype == 'bfloat16'
  GatherElements: dtype == 'bfloat16'
  GatherND: dtype == 'bfloat16'
  OneHot:
    - not constant_depth
    - dtype == 'bfloat16'
  Scatter: false
  ScatterElements: dtype == 'bfloat16'
  ScatterND: dtype == 'bfloat16'
  Slice:
    - has_steps and not constant_indices
    - dtype == 'bfloat16'
    - out_of_range and not has_steps
    - length > 10 and open_sizes
  TensorScatter: true
  Unique: true
  DepthToSpace:
    - dtype == 'bfloat16'
    - blocksize in [3, 4] and open_sizes
    - mode == 'DCR' and channels % 6 == 0
  SpaceToDepth:
    - dtype == 'bfloat16'
    - blocksize != 3 and open_sizes
  Det: true
  Einsum: dtype == 'bfloat16'
  Gemm: dtype == 'bfloat16'
  GroupedMatMul: true
  MatMul: dtype == 'bfloat16'
  And: false
  BitShift: false
  BitwiseAnd: false
  BitwiseNot: false
  BitwiseOr: false
  BitwiseXor: false
  Equal: dtype in ['bfloat16', 'bool']
  Greater: dtype == 'bfloat16'
  GreaterOrEqual: dtype == 'bfloat16'
  IsInf: dtype in ['bfloat16', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz']
  IsNaN: dtype in ['bfloat16', 'float64', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz']
  Less: dtype == 'bfloat16'
  LessOrEqual: dtype == 'bfloat16'
  Not: false
  Or: false
  Where: dtype == 'bfloat16'
  Xor: false
  BatchNormalization:
    - dtype == 'bfloat16'
    - not training_mode and not constant_scale and not mixed_types
  GroupNormalization: dtype == 'bfloat16'
  Hardmax:
    - dtype == 'bfloat16'
    - axis in [-3, 0, 1] and open_sizes
  InstanceNormalization: dtype == 'bfloat16'
  LRN: dtype == 'bfloat16'
  LayerNormalization:
    - dtype == 'bfloat16'
    - stash_type == 'bfloat16'
  LogSoftmax: dtype == 'bfloat16'
  LpNormalization: dtype == 'bfloat16'
  MeanVarianceNormalization: dtype == 'bfloat16'
  NegativeLogLikelihoodLoss: true
  RMSNormalization: dtype == 'bfloat16'
  Softmax: dtype == 'bfloat16'
  SoftmaxCrossEntropyLoss: true
  Pad:
    - not constant_pads
    - mode == 'wrap'
    - dtype == 'float4_e2m1fn'
    - dtype == 'uint4'
    - dtype == 'int4'
    - dtype == 'uint2'
    - dtype == 'bfloat16'
    - dtype == 'float8_e5m2fnuz'
    - dtype == 'float8_e8m0fnu'
    - dtype == 'int2'
    - dtype == 'bool' and pads_added
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'bool' and crops
  AveragePool:
    - dtype == 'bfloat16'
    - channels > 4 and open_sizes
  LpPool: true
  MaxPool:
    - dtype == 'bfloat16'
    - channels > 4 and open_sizes
  BitCast: true
  Cast:
    - to != 'float16' and to != 'bool' and to != 'float64' and to != 'float32' and not to_integer
    - dtype == 'bfloat16'
    - dtype != 'float16' and dtype != 'float64' and dtype != 'float32' and not integer and has_negative
    - opset >= 24 and dtype == 'float32' and to_integer
    - dtype == 'float8_e8m0fnu'
    - opset >= 24 and dtype in ['int2', 'int4', 'int8', 'uint2', 'uint4']
  CastLike:
    - to_dtype != 'float16' and to_dtype != 'bool' and to_dtype != 'float64' and to_dtype != 'float32' and not to_integer
    - dtype != 'float32' and dtype != 'bool' and dtype != 'float16' and dtype != 'float64' and not integer
    - to_dtype == 'int4'
    - to_dtype == 'uint4'
    - to_dtype == 'int2'
    - to_dtype == 'uint2'
    - dtype in ['int2', 'int4', 'uint2', 'uint4']
  DequantizeLinear:
    - granularity == 'block'
    - scale_dtype in ['bfloat16', 'float8_e8m0fnu']
    - not integer
    - scale_dtype == 'float32' and not constant_scale
    - dtype == 'int4'
    - dtype == 'uint4'
    - dtype == 'int2'
    - dtype == 'uint2'
  DequantizePacked: true
  DynamicQuantizeLinear: false
  MatMulInteger: false
  Pack: true
  QLinearMatMul:
    - dtype == 'float8_e4m3fn'
    - scale_dtype == 'bfloat16'
  QuantizeLinear:
    - granularity == 'block'
    - dtype == 'bfloat16'
    - scale_dtype == 'float32' and not constant_scale
    - has_zero_point and code_dtype != 'uint8' and code_dtype != 'uint16' and code_dtype != 'int8' and code_dtype != 'int16'
    - granularity == 'axis' and not dyadic_scale
    - open_sizes
    - last_axis and huge_values
  Unpack: true
  GRU:
    - has_lengths
    - dtype == 'bfloat16'
    - dtype == 'float64' and has_initial_state
  LSTM:
    - has_lengths
    - dtype == 'bfloat16'
    - direction != 'bidirectional' and activation != 'Relu' and has_activations
  RNN:
    - has_lengths
    - dtype == 'bfloat16'
  ArgMax: dtype in ['bfloat16', 'uint32', 'uint64']
  ArgMin: dtype in ['bfloat16', 'uint32', 'uint64']
  CumProd: true
  CumSum:
    - not constant_axis
    - dtype == 'bfloat16'
  LogCumSumExp: true
  ReduceL1:
    - not no_axis_named and not constant_axes
    - dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceL2:
    - dtype in ['bfloat16', 'int64', 'uint32']
    - not no_axis_named and not constant_axes
    - dtype == 'uint64'
  ReduceLogSum:
    - not no_axis_named and not constant_axes
    - dtype == 'bfloat16'
  ReduceLogSumExp:
    - not no_axis_named and not constant_axes
    - dtype == 'bfloat16'
  ReduceMax:
    - dtype in ['bfloat16', 'bool', 'uint32']
    - not integer and not constant_axes
    - dtype == 'uint64'
    - not no_axis_named and not constant_axes
  ReduceMean:
    - not no_axis_named and not constant_axes
    - dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceMin:
    - dtype == 'bool'
    - not no_axis_named and not constant_axes
    - dtype == 'bfloat16'
    - dtype == 'uint32'
    - dtype == 'uint64'
  ReduceProd:
    - not no_axis_named and not constant_axes
    - dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceSum:
    - not no_axis_named and not constant_axes
    - dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceSumSquare:
    - dtype in ['bfloat16', 'int64', 'uint32'] and not empty
    - keepdims and not constant_axes
    - dtype == 'uint64'
    - dtype == 'float32' and not constant_axes
  TopK: dtype == 'bfloat16'
  Resize: dtype == 'bfloat16'
  Upsample: true
  Concat: dtype == 'bfloat16'
  Constant:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
  ConstantOfShape: rank >= 1 and not constant_shape
  Expand:
    - not short_shape and not constant_shape
    - dtype == 'bfloat16'
    - dtype == 'bool' and not constant_shape
  EyeLike:
    - dtype_attribute == 'bool'
    - dtype == 'bfloat16'
    - dtype == 'bool' and dtype_attribute == None
  Flatten:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - axis == 7
    - dtype == 'float32' and rank == 4 and axis == 0
    - columns % 8 == 7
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
    - output_rank >= 2 and not constant_shape
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
    - infers and not constant_shape
  ReverseSequence: true
  Shape:
    - dtype != 'float32' and dtype != 'bool' and dtype != 'float16' and dtype != 'float64' and not integer
    - opset >= 21 and integer
  Size:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
  Split:
    - not constant_split
    - dtype == 'bfloat16'
  Squeeze:
    - opset >= 21 and dtype != 'float32'
    - not constant_axes
    - dtype == 'bfloat16'
  Tile:
    - rank >= 1 and not constant_repeats
    - dtype == 'bfloat16'
  Transpose:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
  Trilu: dtype == 'bfloat16'
  Unsqueeze:
    - opset >= 21 and dtype != 'float32'
    - not constant_axes
    - dtype == 'bfloat16'
  BlackmanWindow:
    - not constant_size
    - output_datatype == 'bfloat16'
  DFT:
    - dtype == 'bfloat16'
    - axis == -2
    - padded and signals == 1
  HammingWindow:
    - not constant_size
    - output_datatype == 'bfloat16'
  HannWindow:
    - not constant_size
    - output_datatype == 'bfloat16'
  MelWeightMatrix: true
  STFT:
    - dtype == 'bfloat16'
    - index_dtype == 'int64' and not constant_step
  AffineGrid: true
  CenterCropPad: true
  Col2Im: true
  DeformConv: true
  GlobalAveragePool: dtype == 'bfloat16'
  GlobalLpPool:
    - dtype == 'bfloat16'
    - rank == 2 and open_sizes
    - rank == 3 and p == 3 and open_sizes
  GlobalMaxPool: dtype == 'bfloat16'
  GridSample: dtype == 'bfloat16'
  MaxRoiPool: true
  MaxUnpool: true
  NonMaxSuppression: false
  RoiAlign: true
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
  If:
    - result != 'tensor'
    - case in ['If-v19-float32-2x3-032639166d', 'If-v19-float32-2x3-06703023aa', 'If-v19-float32-2x3-a172328c3c', 'If-v19-float32-2x3-ae0d4a91d5', 'If-v19-float32-2x3-bfc5adf396', 'If-v19-float32-2x3-cf52778d9c', 'If-v19-float32-2x3-b0d6b32530', 'If-v19-float32-2x3-9d31d57d13', 'If-v11-int64-2x3-6c933d10e2']
  Loop: true
  Scan: false
  com.microsoft.Attention:
    - past_present_share_buffer
    - dtype == 'bfloat16'
  com.microsoft.GroupQueryAttention:
    - has_norms
    - qk_output >= 1
    - rotary_interleaved
    - not single_query and earlier_tokens
    - sliding_window_cache
    - packed_qkv
    - has_positions
    - partial_rotary
    - has_sink
    - dtype == 'bfloat16'
    - smooth_softmax == 1
    - softcap == 1.5
    - case in ['com.microsoft.GroupQueryAttention-v17-float32-2x3x64-kv_num_heads2-num_heads4-9fa1433608']
    - kv_num_heads == 2 and spare_rows
    - open_sizes
  com.microsoft.MultiHeadAttention:
    - mask_rank != None
    - has_attention_bias
    - has_past
    - has_bias
    - dtype == 'bfloat16'
    - open_sizes
  com.microsoft.RotaryEmbedding:
    - is_packed_batching
    - dtype == 'bfloat16'
  SimplifiedLayerNormalization: dtype == 'bfloat16'
  com.microsoft.BiasGelu: dtype in ['bfloat16', 'float64']
  com.microsoft.EmbedLayerNormalization: true
  com.microsoft.FastGelu: dtype == 'bfloat16'
  com.microsoft.FusedMatMul: true
  com.microsoft.Gelu: dtype in ['bfloat16', 'float64']
  com.microsoft.SkipLayerNormalization: dtype == 'bfloat16'
  com.microsoft.SkipSimplifiedLayerNormalization:
    - has_statistics and has_sum
    - dtype == 'bfloat16'
  com.microsoft.DynamicQuantizeMatMul: true
  com.microsoft.GatherBlockQuantized:
    - dtype != 'uint8'
    - scale_dtype == 'bfloat16'
  com.microsoft.MatMulIntegerToFloat: true
  com.microsoft.MatMulNBits:
    - bits <= 4 and not constant_right
    - reordered
    - dtype == 'bfloat16'
