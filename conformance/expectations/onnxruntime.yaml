format: 1
engine: onnxruntime
expectations:
  - op: Conv
    when: pad_shortfall >= 3
    verdict: wrong_value
    reason: Negative automatic padding shifts the windows, by neither nothing nor half.
  - op: Conv
    when: same_padding and has_dilations
    verdict: refused
    reason: Dilation with automatic padding is not implemented.
    link: https://github.com/microsoft/onnxruntime/issues/20582
  - op: ConvInteger
    when: auto_pad == 'SAME_UPPER' and pad_shortfall >= 3
    verdict: wrong_value
    reason: Negative automatic padding shifts the windows, by neither nothing nor half.
  - op: ConvInteger
    when: pad_shortfall == 4
    verdict: wrong_value
    reason: Negative automatic padding shifts the windows, by neither nothing nor half.
  - op: ConvInteger
    when: w_offset_per_map
    verdict: refused
    reason: IsScalarOr1ElementVector(W_Zero_Point) was false. Non per-tensor quantization is not supported now.
  - op: ConvInteger
    when: same_padding and has_dilations
    verdict: refused
    reason: Dilation with automatic padding is not implemented.
    link: https://github.com/microsoft/onnxruntime/issues/20582
  - op: QLinearConv
    when: auto_pad == 'SAME_UPPER' and pad_shortfall >= 3
    verdict: wrong_value
    reason: Negative automatic padding shifts the windows, by neither nothing nor half.
  - op: QLinearConv
    when: pad_shortfall == 4
    verdict: wrong_value
    reason: Negative automatic padding shifts the windows, by neither nothing nor half.
  - op: QLinearConv
    when: same_padding and has_dilations
    verdict: refused
    reason: Dilation with automatic padding is not implemented.
    link: https://github.com/microsoft/onnxruntime/issues/20582
  - op: Pad
    when: axes_dtype == 'int32' and constant_pads
    verdict: refused
    reason: 'Node () Op (Pad) [ShapeInferenceError] ParseData type mismatch for tensor: axes. Expected:int64 Actual:int32'
  - op: Pad
    when: mode != 'constant' and nothing_left and not empty
    verdict: refused
    reason: 'Pad: invalid mode: 2 with zero effective input extent'
  - op: Pad
    when: mode == 'wrap' and nothing_left
    verdict: refused
    reason: Unexpected mode of 3
  - op: AveragePool
    when: same_padding and dilated
    verdict:
      - wrong_shape
      - wrong_value
    reason: Automatic padding is computed from the undilated kernel.
  - op: AveragePool
    when: auto_pad == 'NOTSET' and pad_reaches_kernel
    verdict: refused
    reason: pads[dim] < kernel_shape[dim] && pads[dim + kernel_shape.size()] < kernel_shape[dim] was false. Pad should be smaller than kernel.
  - op: AveragePool
    when: opset == 11 and negative_total_pad
    verdict: refused
    reason: padding values must be non-negative
  - op: AveragePool
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: LpPool
    when: same_padding and dilated
    verdict:
      - wrong_shape
      - wrong_value
    reason: Automatic padding is computed from the undilated kernel.
  - op: LpPool
    when: auto_pad == 'NOTSET' and pad_reaches_kernel
    verdict: refused
    reason: pads[dim] < kernel_shape[dim] && pads[dim + kernel_shape.size()] < kernel_shape[dim] was false. Pad should be smaller than kernel.
  - op: LpPool
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: MaxPool
    when: same_padding and dilated
    verdict:
      - wrong_shape
      - wrong_value
    reason: Automatic padding is computed from the undilated kernel.
  - op: MaxPool
    when: dtype == 'float32' and not has_dilations and not second_output and lowest_wins
    verdict: wrong_value
    reason: The maximum starts from the lowest finite float, not from minus infinity.
  - op: MaxPool
    when: dtype == 'float32' and rank == 2 and wide and not indices and lowest_wins
    verdict: wrong_value
    reason: The maximum starts from the lowest finite float, not from minus infinity.
  - op: MaxPool
    when: auto_pad == 'NOTSET' and pad_reaches_kernel
    verdict: refused
    reason: pads[dim] < kernel_shape[dim] && pads[dim + kernel_shape.size()] < kernel_shape[dim] was false. Pad should be smaller than kernel.
  - op: MaxPool
    when: dtype in ['float16', 'float32'] and not has_dilations and negative_total_pad and not wide and not second_output
    verdict: refused
    reason: padding values must be non-negative
  - op: MaxPool
    when: invalid == 'pads_exclude_auto_pad'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks pads_exclude_auto_pad.
  - op: Resize
    when: keep_aspect_ratio_policy != 'stretch' and not same_shape and negative_axes
    verdict: wrong_shape
    reason: An aspect policy skips axes that count from the back.
  - op: Resize
    when: crop_keeps_size
    verdict: wrong_value
    reason: The roi is ignored on an axis whose scale is 1.
  - op: Resize
    when: scaled_to_same_size and same_shape
    verdict:
      - wrong_value
      - imprecise
    reason: The input is copied when its shape is kept, though elsewhere the given scale is used.
  - op: Resize
    when: antialias and scaled_to_same_size
    verdict: wrong_value
    reason: With antialias, an axis that keeps its size is copied while the others use the given scale.
  - op: Resize
    when: mode == 'cubic' and channels_last and extrapolates
    verdict: wrong_value
    reason: In channels-last, the extrapolation value lands on the wrong cells.
  - op: Resize
    when: dtype == 'int8' and antialias and not same_shape
    verdict: wrong_value
    reason: With antialias, negative int8 results are clipped to 0.
  - op: Resize
    when: rank in [1, 3, 5] and mode == 'cubic'
    verdict: refused
    reason: "'Cubic' mode only supports: * 2-D inputs ('Bicubic') or * 4-D inputs with the corresponding outermost 2 scale values being 1 or the corresponding outermost and innermost scale values being 1 with antialias attribute or the corresponding outermost and innermost scale values being 1 and other scales >"
  - op: Resize
    when: mode == 'cubic' and not antialias and integer and not same_shape and not channels_last
    verdict: refused
    reason: utils::IsPrimitiveDataType<T>(dtype_) was false. Tensor type mismatch. T !=N11onnxruntime17PrimitiveDataTypeIiEE
  - op: Resize
    when: exclude_outside and mode == 'linear' and not antialias
    verdict: refused
    reason: exclude_outside can be set to 1 when (1) mode is CUBIC, or (2) mode is LINEAR when anti-aliasing is enabled. Current mode is set to linear and anti-aliasing is set to 0
  - op: Resize
    when: mode == 'cubic' and not antialias and channels_last and shrinks
    verdict: refused
    reason: "'Cubic' mode only supports: * 2-D inputs ('Bicubic') or * 4-D inputs with the corresponding outermost 2 scale values being 1 or the corresponding outermost and innermost scale values being 1 with antialias attribute or the corresponding outermost and innermost scale values being 1 and other scales >"
  - op: Resize
    when: roi_dtype in ['float16', 'float64']
    verdict: refused
    reason: utils::IsPrimitiveDataType<T>(dtype_) was false. Tensor type mismatch. T !=N11onnxruntime17PrimitiveDataTypeIdEE
  - op: Resize
    when: rank == 4 and mode == 'cubic' and outer_axes and not unscaled_inner_axis
    verdict: refused
    reason: "'Cubic' mode only supports: * 2-D inputs ('Bicubic') or * 4-D inputs with the corresponding outermost 2 scale values being 1 or the corresponding outermost and innermost scale values being 1 with antialias attribute or the corresponding outermost and innermost scale values being 1 and other scales >"
  - op: Resize
    when: rank != 2 and mode == 'linear' and outer_axes and not channels_last and not crop_keeps_size
    verdict: refused
    reason: "'Linear' mode only supports: * 2-D inputs or * 3-D inputs ('Bilinear', 'Trilinear') or * 4-D inputs with the corresponding outermost 2 scale values being 1 or the corresponding outermost and innermost scale values being 1 or * 5-D inputs with the corresponding outermost 2 scale values being 1in the "
  - op: Resize
    when: coordinate_transformation_mode in ['asymmetric', 'half_pixel_symmetric', 'pytorch_half_pixel'] and nearest_mode in ['ceil', 'floor'] and not whole_scales and on_boundary and by_sizes
    verdict: imprecise
    reason: float32 tips a coordinate that is exactly on a boundary.
    link: https://github.com/microsoft/onnxruntime/issues/12098
    cpu_dependent: true
  - op: Resize
    when: opset >= 13 and rank >= 4 and mode != 'nearest' and integer and enlarges
    verdict: imprecise
    reason: Integers are interpolated in fixed point, or rounded after each axis.
    cpu_dependent: true
  - op: Resize
    when: coordinate_transformation_mode in ['half_pixel', 'tf_half_pixel_for_nn'] and nearest_mode in ['ceil', 'floor'] and float32_misses
    verdict: imprecise
    reason: float32 tips a coordinate that is exactly on a boundary.
    link: https://github.com/microsoft/onnxruntime/issues/12098
    cpu_dependent: true
  - op: Upsample
    when: scaled_to_same_size and same_shape
    verdict: wrong_value
    reason: The input is copied when its shape is kept, though elsewhere the given scale is used.
  - op: Upsample
    when: rank != 2 and mode == 'linear' and outer_axes and not channels_last
    verdict: refused
    reason: "'Linear' mode only supports: * 2-D inputs or * 3-D inputs ('Bilinear', 'Trilinear') or * 4-D inputs with the corresponding outermost 2 scale values being 1 or the corresponding outermost and innermost scale values being 1 or * 5-D inputs with the corresponding outermost 2 scale values being 1in the "
  - op: ConvInteger
    when: full_range
    verdict: wrong_value
    reason: Without VNNI, sums of 8-bit products saturate at 16 bits.
    cpu_dependent: true
  - op: QLinearConv
    when: full_range
    verdict:
      - wrong_value
      - imprecise
    reason: Without VNNI, sums of 8-bit products saturate at 16 bits.
    cpu_dependent: true
  - op: PRelu
    when: invalid == 'broadcasts_to_input'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks broadcasts_to_input.
  - op: Shrink
    when: dtype == 'float64' and lambd == 0.5
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: Attention
    when: opset <= 24 and dtype != 'float64' and qk_matmul_output_mode == 2
    verdict: wrong_value
    reason: A masked score is the lowest float, where the text adds minus infinity.
  - op: Attention
    when: opset == 24 and dtype != 'float64' and short_mask
    verdict: refused
    reason: attn_mask == nullptr || attn_mask->Shape()[attn_mask->Shape().NumDimensions() - 1] == parameters.total_sequence_length was false. inconsistent total_sequence_length (between attn_mask and past_key and past_value)
  - op: CausalConvWithState
    when: empty
    verdict: refused
    reason: 'Invalid input shape: {0}'
  - op: LinearAttention
    when: empty
    verdict: refused
    reason: size != 0 && (input_shape_size % size) == 0 was false. The input tensor cannot be reshaped to the requested shape. Input shape:{2,0,3}, requested shape:{2,0,1,-1}
  - op: Clip
    when: dtype == 'bfloat16' and has_min
    verdict: refused
    reason: "This is an invalid model. Type Error: Type 'tensor(bfloat16)' of input parameter (min) of operator (Where) in node () is invalid."
  - op: Clip
    when: dtype == 'bfloat16' and has_max
    verdict: refused
    reason: "This is an invalid model. Type Error: Type 'tensor(bfloat16)' of input parameter (max) of operator (Where) in node () is invalid."
  - op: Pow
    when: dtype == 'int64' and exponent_dtype in ['int32', 'int64'] and large_result
    verdict: wrong_value
    reason: int64 goes through float64.
  - op: ScatterElements
    when: invalid == 'reduction_known' and opset <= 18
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks reduction_known.
  - op: ScatterND
    when: invalid == 'reduction_known' and opset <= 18
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks reduction_known.
  - op: Einsum
    when: implicit and upper_case
    verdict: refused
    reason: The only subscript labels allowed are lower-cased letters (a-z) and upper-cased letters (A-Z)
  - op: LRN
    when: even_size
    verdict: refused
    reason: size_ % 2 == 1 was false.
  - op: LRN
    when: rank != 4
    verdict: refused
    reason: X_shape.NumDimensions() == 4 was false.
  - op: MeanVarianceNormalization
    when: opset == 13 and dtype != 'float32'
    verdict: refused
    reason: 'Type Error: Type parameter (T) of Optype (Add) bound to different types (tensor(bfloat16) and tensor(float) in node ().'
  - op: MeanVarianceNormalization
    when: dtype == 'float64'
    verdict: refused
    reason: 'Type Error: Type parameter (T) of Optype (Add) bound to different types (tensor(double) and tensor(float) in node ().'
  - op: NegativeLogLikelihoodLoss
    when: invalid == 'reduction_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks reduction_known.
  - op: RMSNormalization
    when: mixed_types
    verdict: refused
    reason: 'Type Error: Type parameter (T) of Optype (Mul) bound to different types (tensor(float16) and tensor(float) in node ().'
  - op: SoftmaxCrossEntropyLoss
    when: dtype == 'bfloat16'
    verdict: refused
    reason: "This is an invalid model. Type Error: Type 'tensor(bfloat16)' of input parameter (_inlfunc_SoftmaxCrossEntropyLoss_X_Log) of operator (NegativeLogLikelihoodLoss) in node () is invalid."
  - op: SoftmaxCrossEntropyLoss
    when: invalid == 'reduction_known'
    verdict: accepted_invalid
    reason: It returns a result for a node that breaks reduction_known.
  - op: Cast
    when: dtype == 'float16' and to in ['float8_e4m3fn', 'float8_e5m2'] and not saturate and finite
    verdict: wrong_value
    reason: Without saturate, a value just out of range gives the largest value or NaN against the table.
  - op: CastLike
    when: round_mode != 'up'
    verdict: wrong_value
    reason: It ignores round_mode.
  - op: CastLike
    when: not saturate and to_dtype == 'float8_e5m2' and huge_values
    verdict: wrong_value
    reason: Without saturate, a value just out of range gives NaN and not infinity.
  - op: MatMulInteger
    when: dtype == 'uint8' and right_dtype == 'int8'
    verdict: wrong_value
    reason: Without VNNI, sums of 8-bit products saturate at 16 bits.
    cpu_dependent: true
  - op: MatMulInteger
    when: empty
    verdict: wrong_value
    reason: With no terms, the output is left unwritten.
    flaky: true
  - op: MatMulInteger
    when: per_row
    verdict: refused
    reason: 'IsScalarOr1ElementVector(a_zero_point) was false. MatmulInteger : input1 zero point must be a scalar or 1D tensor of size 1'
  - op: QLinearMatMul
    when: empty
    verdict: wrong_value
    reason: With no terms, the output is left unwritten.
    flaky: true
  - op: QLinearMatMul
    when: per_row
    verdict: refused
    reason: 'IsScalarOr1ElementVector(a_offset) was false. QLinearMatmul : input zero point must be a scalar or 1D tensor of size 1'
  - op: GRU
    when: layout
    verdict: refused
    reason: layout_ == 0 was false. Batchwise recurrent operations (layout == 1) are not supported. If you need support create a github issue with justification.
  - op: LSTM
    when: layout
    verdict: refused
    reason: layout_ == 0 was false. Batchwise recurrent operations (layout == 1) are not supported. If you need support create a github issue with justification.
  - op: RNN
    when: layout
    verdict: refused
    reason: layout_ == 0 was false. Batchwise recurrent operations (layout == 1) are not supported. If you need support create a github issue with justification.
  - op: ReduceL1
    when: dtype == 'int64' and large_values
    verdict: wrong_value
    reason: int64 goes through float64.
  - op: ReduceMax
    when: dtype == 'bool' and empty and first_axis
    verdict: refused
    reason: ReduceMax is not defined for empty set with bool type
  - op: ReduceSum
    when: dtype == 'int64' and large_values
    verdict: wrong_value
    reason: int64 goes through float64.
  - op: Constant
    when: sparse
    verdict: refused
    reason: A sparse value stays sparse, where the output is a tensor.
  - op: NonZero
    when: rank == 0
    verdict: wrong_shape
    reason: A scalar gives the shape (1, N), where the text has (0, N).
  - op: DFT
    when: dtype == 'float64' and inverse and not power_of_two
    verdict: imprecise
    reason: float64 gets no more than the precision of float32.
  - op: MelWeightMatrix
    when: odd_length and from_zero
    verdict: refused
    reason: highest_index >= 0 && highest_index < num_spectrogram_bins was false. upper_edge_hertz produces a mel triangle filter bank that is out of range given the dft_length and the sample_rate.
  - op: STFT
    when: not several_frames
    verdict: refused
    reason: Tensor shape.Size() must be >= 0
  - op: CenterCropPad
    when: index_dtype == 'int32'
    verdict: refused
    reason: 'Type Error: Type parameter (T) of Optype (Max) bound to different types (tensor(int64) and tensor(int32) in node ().'
  - op: Col2Im
    when: rank == 3 and dilated
    verdict: wrong_value
    reason: Dilated blocks of a volume land in the wrong cells.
  - op: DeformConv
    when: rank != 2
    verdict: refused
    reason: Input X must be 4D (N, C, H, W).
  - op: GridSample
    when: rank == 1
    verdict: refused
    reason: input_dims.NumDimensions() == 4 || input_dims.NumDimensions() == 5 was false. Only 4-D or 5-D tensor is supported
  - op: GridSample
    when: rank == 3 and cubic
    verdict: refused
    reason: mode_ != Cubic was false. Only support GridSample Cubic mode in 4-D cases.
  - op: Shrink
    when: dtype in ['float64', 'int32', 'uint32'] and pattern in ['any_magnitude', 'beside_halves', 'ends', 'largest']
    verdict: wrong_value
    reason: 'It computes every type in float32.'
  - op: Shrink
    when: dtype in ['float64', 'int32', 'int64', 'uint32', 'uint64'] and lambd == 0.5 and length > 16 and pattern in ['inf', 'minus_inf', 'nan', 'powers']
    verdict: imprecise
    reason: It computes every type in float32.
  - op: Attention
    when: shared_mask_rows
    verdict: refused
    reason: attn_mask == nullptr || attn_mask->Shape()[attn_mask->Shape().NumDimensions() - 2] == Q->Shape()[2] was false. inconsistent q_sequence_length (between attn_mask and Q)
  - op: RotaryEmbedding
    when: short_cache
    verdict: refused
    reason: Updating cos_cache and sin_cache in RotaryEmbedding is not currently supported
  - op: ScatterND
    when: reduction != 'none' and repeated_indices and not pattern
    verdict: wrong_value
    reason: Threads race on the rows that several updates address, and updates are lost.
    flaky: true
  - op: Slice
    when: empty_output and backward and largest_index
    verdict: wrong_shape
    reason: 'A backward slice that ends at the largest int32 or int64 runs to the start, where the text clamps the end and leaves nothing.'
  - op: Det
    when: order == 518
    verdict: imprecise
    reason: 'The product of the pivots underflows on the way, although the determinant has the size 1.'
    cpu_dependent: true
  - op: Einsum
    when: empty_operand
    verdict: crash
    reason: A diagonal of an empty operand dies of SIGFPE.
  - op: MatMul
    when: dtype == 'float32' and terms > 47840
    verdict: imprecise
    reason: 'It adds the terms one after another, so a long sum of equal terms drifts.'
    cpu_dependent: true
  - op: BatchNormalization
    when: pattern == 'constant'
    verdict: wrong_value
    reason: It folds the mean into the bias, so a large constant channel does not come out as the bias.
    cpu_dependent: true
  - op: BatchNormalization
    when: dtype != 'float16' and pattern == 'square_limit'
    verdict: imprecise
    reason: 'The squares overflow or underflow, although the result is in range.'
    cpu_dependent: true
  - op: GroupNormalization
    when: pattern in ['constant', 'large_mean']
    verdict: wrong_value
    reason: It takes the variance in one pass, which a large mean cancels.
    cpu_dependent: true
  - op: GroupNormalization
    when: pattern in ['large_mean', 'square_limit']
    verdict: imprecise
    reason: 'It takes the variance in one pass, which a large mean cancels or overflows.'
    cpu_dependent: true
  - op: Hardmax
    when: pattern == 'nan'
    verdict: wrong_value
    reason: 'Beside a NaN, the 1 goes neither to the NaN nor to the largest number.'
    cpu_dependent: true
  - op: InstanceNormalization
    when: dtype == 'float32' and pattern in ['constant', 'square_limit']
    verdict:
      - wrong_value
      - imprecise
    reason: It folds the mean into the bias, so a large constant channel does not come out as the bias.
    cpu_dependent: true
  - op: LRN
    when: pattern in ['nan', 'outliers']
    verdict: wrong_value
    reason: Its running sum carries a NaN or the rounding of a large value beyond the window.
  - op: LayerNormalization
    when: dtype != 'float16' and not unit_axis and pattern == 'square_limit'
    verdict: imprecise
    reason: 'The squares overflow or underflow, although the result is in range.'
    cpu_dependent: true
  - op: LpNormalization
    when: pattern in ['equal', 'largest', 'smallest', 'square_limit']
    verdict: imprecise
    reason: 'The squares overflow or underflow, although the result is in range. A long sum of equal terms drifts too.'
    cpu_dependent: true
  - op: MeanVarianceNormalization
    when: cells <= 262143 and pattern == 'equal'
    verdict: wrong_value
    reason: 'Zeros give NaN, although the text adds an epsilon.'
  - op: MeanVarianceNormalization
    when: dtype == 'float32' and pattern == 'square_limit'
    verdict: imprecise
    reason: 'The squares overflow or underflow, although the result is in range.'
    cpu_dependent: true
  - op: RMSNormalization
    when: dtype != 'float16' and pattern == 'square_limit'
    verdict: imprecise
    reason: 'The squares overflow or underflow, although the result is in range.'
    cpu_dependent: true
  - op: RMSNormalization
    when: dtype == 'float32' and not scale_broadcasts and length >= 90624
    verdict: imprecise
    reason: 'It adds the terms one after another, so a long sum of equal terms drifts.'
    cpu_dependent: true
  - op: SoftmaxCrossEntropyLoss
    when: dtype == 'float64' and has_log_prob and classes > 1 and pattern == 'nan'
    verdict: wrong_value
    reason: 'In float64, log_prob is finite in a row that holds a NaN.'
  - op: AveragePool
    when: height > 512
    verdict: imprecise
    reason: 'It adds the terms one after another, so a long sum of equal terms drifts.'
    cpu_dependent: true
  - op: MaxPool
    when: pattern == 'nan'
    verdict: wrong_value
    reason: 'Beside a NaN, it gives neither NaN nor the extreme of the numbers.'
    cpu_dependent: true
  - op: QLinearMatMul
    when: dtype == 'uint8' and right_dtype == 'int8' and full_range
    verdict: wrong_value
    reason: 'Without VNNI, pairs of products saturate in 16 bits.'
    cpu_dependent: true
  - op: QLinearMatMul
    when: dtype == 'uint8' and right_dtype == 'int8' and full_range
    verdict: imprecise
    reason: 'Without VNNI, pairs of products saturate in 16 bits.'
    cpu_dependent: true
  - op: GRU
    when: activation == 'ThresholdedRelu'
    verdict: wrong_value
    reason: 'ThresholdedRelu gets an alpha of 0, where its default is 1.'
  - op: LSTM
    when: activation == 'ThresholdedRelu'
    verdict: wrong_value
    reason: 'ThresholdedRelu gets an alpha of 0, where its default is 1.'
  - op: RNN
    when: activation == 'ThresholdedRelu'
    verdict: wrong_value
    reason: 'ThresholdedRelu gets an alpha of 0, where its default is 1.'
  - op: CumSum
    when: dtype == 'float32' and not has_negative and first_axis
    verdict: imprecise
    reason: 'It adds the terms one after another, so a long sum of equal terms drifts.'
    cpu_dependent: true
  - op: ReduceL1
    when: dtype in ['float32', 'float64'] and not has_negative and length >= 12288
    verdict: imprecise
    reason: 'It adds the terms one after another, so a long sum of equal terms drifts.'
    cpu_dependent: true
  - op: ReduceL2
    when: dtype in ['float32', 'float64'] and pattern in ['equal', 'square_limit', 'square_underflow']
    verdict: imprecise
    reason: 'The squares overflow or underflow, although the result is in range. A long sum of equal terms drifts too.'
    cpu_dependent: true
  - op: ReduceLogSum
    when: not large_values and length >= 20002
    verdict: imprecise
    reason: 'It adds the terms one after another, so a long sum of equal terms drifts.'
    cpu_dependent: true
  - op: ReduceLogSumExp
    when: dtype == 'float16' and pattern in ['large_mean', 'largest', 'thousands']
    verdict: imprecise
    reason: 'In float16, large inputs give infinity, although the result is in range.'
    cpu_dependent: true
  - op: ReduceMax
    when: pattern == 'nan'
    verdict: wrong_value
    reason: Beside a NaN, it gives neither NaN nor the extreme of the numbers.
    cpu_dependent: true
  - op: ReduceMean
    when: dtype in ['float32', 'float64', 'int64'] and pattern in ['equal', 'largest', 'powers']
    verdict: imprecise
    reason: 'The sum drifts, overflows or goes through float64, although the mean is in range.'
    cpu_dependent: true
  - op: ReduceMin
    when: rank == 2 and pattern == 'nan'
    verdict: wrong_value
    reason: 'Beside a NaN, it gives neither NaN nor the extreme of the numbers.'
    cpu_dependent: true
  - op: ReduceProd
    when: dtype == 'int64' and not has_negative and length >= 34 and length <= 39
    verdict: wrong_value
    reason: 'int64 goes through float64.'
  - op: ReduceSum
    when: not has_negative and length > 20002
    verdict: imprecise
    reason: 'It adds the terms one after another, so a long sum of equal terms drifts.'
    cpu_dependent: true
  - op: ReduceSumSquare
    when: dtype == 'float32' and not has_negative and length >= 12288
    verdict: imprecise
    reason: 'It adds the terms one after another, so a long sum of equal terms drifts.'
    cpu_dependent: true
  - op: Resize
    when: dtype == 'uint8' and not enlarges and channels_last
    verdict: imprecise
    reason: Linear interpolation of uint8 in channels-last is more than one off.
    cpu_dependent: true
  - op: GlobalAveragePool
    when: dtype == 'float32' and not single_cell and pattern == 'largest'
    verdict: imprecise
    reason: 'The sum overflows, although the mean is in range.'
    cpu_dependent: true
  - op: GlobalAveragePool
    when: dtype == 'float32' and not has_negative and cells > 65536
    verdict: imprecise
    reason: 'It adds the terms one after another, so a long sum of equal terms drifts.'
    cpu_dependent: true
  - op: GlobalLpPool
    when: dtype == 'float32' and p >= 2 and pattern in ['equal', 'square_limit', 'square_underflow']
    verdict: imprecise
    reason: 'The squares overflow or underflow, although the result is in range. A long sum of equal terms drifts too.'
    cpu_dependent: true
  - op: GlobalMaxPool
    when: not finite
    verdict: wrong_value
    reason: 'It starts from the lowest finite number, and beside a NaN it can lose the maximum.'
    cpu_dependent: true
  - op: SplitToSequence
    when: not keepdims and split_form == 'scalar'
    verdict:
      - wrong_shape
      - refused
    reason: With a scalar split it drops the axis, although keepdims is ignored where split is given.
  - op: Loop
    when: ignores_condition
    verdict:
      - wrong_value
      - wrong_shape
      - refused
    reason: Without the input cond, it still stops on the body's condition, which ONNX says is ignored.
  - op: Scan
    when: no_trip
    verdict: refused
    reason: dim0_offset < dim0_size was false. Invalid dim0_offset of 0. Dimension 0 is 0
  - op: com.microsoft.Attention
    when: has_attention_bias and has_past
    verdict: refused
    reason: It does not take attention_bias beside a past, which the text allows.
  - op: com.microsoft.Attention
    when: past_present_share_buffer
    verdict: refused
    reason: The CPU kernel never reads past_sequence_length, and reports that it is missing.
  - op: com.microsoft.GroupQueryAttention
    when: has_norms
    verdict: refused
    reason: The CPU kernel has no norm of queries and keys, as the text says.
  - op: com.microsoft.GroupQueryAttention
    when: not head_size_multiple_of_8
    verdict: refused
    reason: The size of a head must be a multiple of 8, which the text does not say.
  - op: com.microsoft.GroupQueryAttention
    when: sliding_window_cache and not earlier_tokens and ragged
    verdict: refused
    reason: With a sliding cache, a first prompt may have no padding unless query_seqlens is given.
  - op: com.microsoft.MultiHeadAttention
    when: has_attention_bias and not bias_shared_by_items and has_beams
    verdict: wrong_value
    reason: With cache_indirection, item i gets the attention_bias of item i // beams.
  - op: com.microsoft.MultiHeadAttention
    when: mask_rank in [1, 3] and has_beams
    verdict: wrong_value
    reason: It ignores cache_indirection unless the mask has two axes.
  - op: com.microsoft.MultiHeadAttention
    when: key_rank == 5
    verdict: refused
    reason: Packed keys and values are not implemented for the CPU.
  - op: com.microsoft.MultiHeadAttention
    when: rank == 5
    verdict: refused
    reason: Packed queries, keys and values are not implemented for the CPU.
  - op: SimplifiedLayerNormalization
    when: dtype != 'float16' and pattern == 'square_limit'
    verdict: imprecise
    reason: The squares overflow, although the result is in range.
    cpu_dependent: true
  - op: com.microsoft.FastGelu
    when: dtype == 'float64' and pattern == 'largest'
    verdict: wrong_value
    reason: Above half of the largest float64, the result is infinite.
  - op: com.microsoft.FusedMatMul
    when: rank >= 2 and transA and right_rank == 1
    verdict: wrong_value
    reason: Where B is a vector, it reads A as if it were not transposed.
  - op: com.microsoft.SkipLayerNormalization
    when: dtype == 'float32' and pattern == 'square_limit'
    verdict: imprecise
    reason: The squares overflow, although the result is in range.
    cpu_dependent: true
  - op: com.microsoft.SkipLayerNormalization
    when: has_statistics and pattern == 'inf'
    verdict: imprecise
    reason: The mean of a row with an infinity is NaN.
    cpu_dependent: true
  - op: com.microsoft.SkipSimplifiedLayerNormalization
    when: dtype == 'float32' and pattern == 'square_limit'
    verdict: imprecise
    reason: The squares overflow, although the result is in range.
    cpu_dependent: true
  - op: com.microsoft.DynamicQuantizeMatMul
    when: right_dtype == 'int8' and full_range
    verdict:
      - wrong_value
      - imprecise
    reason: "Without VNNI, pairs of products saturate in 16 bits."
    cpu_dependent: true
  - op: com.microsoft.DynamicQuantizeMatMul
    when: right_rank >= 3 and offset_per_column
    verdict: refused
    reason: "It refuses a vector of zero points for a stack of right operands."
  - op: com.microsoft.GatherBlockQuantized
    when: dtype == 'uint8' and not blocks_last
    verdict: refused
    reason: "For uint8 data, it takes blocks only along the last axis, which the text does not ask."
  - op: com.microsoft.MatMulIntegerToFloat
    when: dtype == 'uint8' and right_dtype == 'int8' and full_range
    verdict:
      - wrong_value
      - imprecise
    reason: "Without VNNI, pairs of products saturate in 16 bits."
    cpu_dependent: true
  - op: com.microsoft.MatMulIntegerToFloat
    when: right_rank >= 3 and offset_per_column
    verdict: refused
    reason: "It refuses a vector of zero points for a stack of right operands."
  - op: com.microsoft.MatMulNBits
    when: zero_point_form == 'packed' and reordered
    verdict: wrong_value
    reason: "With g_idx, it ignores packed zero points and takes the middle code."
  - op: com.microsoft.MatMulNBits
    when: bits == 8 and zero_point_form == 'unpacked'
    verdict: refused
    reason: "It has no kernel for 8-bit weights with zero points that are floats."
  - op: com.microsoft.DynamicQuantizeMatMul
    when: right_rank >= 3 and scale_per_column and has_bias
    verdict: wrong_value
    reason: "For a stack of right operands, it multiplies the bias by the columns' scales too."
  - op: com.microsoft.MatMulIntegerToFloat
    when: right_rank >= 3 and scale_per_column and has_bias
    verdict: wrong_value
    reason: "For a stack of right operands, it multiplies the bias by the columns' scales too."
  - op: graphs
    when: shrunk == 'DequantizeLinear+DequantizeLinear+QuantizeLinear+Where' and 'DequantizeLinear.fed' in needs
    verdict: crash
    reason: it died of SIGSEGV
  - op: graphs
    when: shrunk == 'InstanceNormalization+Neg' and 'empty' in needs
    verdict: crash
    reason: it died of SIGSEGV
  - op: graphs
    when: shrunk == 'Add+Add+Div+Mul+Pow+ReduceMean+ReduceMean+Sqrt+Sub'
    verdict:
      - wrong_shape
      - wrong_value
    reason: "ReduceMean+Sub+Pow+ReduceMean+Add+Sqrt+Div+Mul+Add: wrong shape when Pow's input Y has a higher rank than the data, by LayerNormFusionL1."
  - op: graphs
    when: shrunk in ['Add+Div+Mul+Pow+ReduceMean+Sqrt', 'Add+Div+Mul+Mul+Pow+ReduceMean+Sqrt']
    verdict: wrong_shape
    reason: "Pow+ReduceMean+Add+Sqrt+Div+Mul: wrong shape when Pow's input Y has a higher rank than the data and Div's input A broadcasts, by SimplifiedLayerNormFusion."
  - op: graphs
    when: shrunk == 'Gather+Range'
    verdict: wrong_shape
    reason: 'Range+Gather: wrong shape only when the pattern gather_of_range has span=down_to_zero, by GatherToSliceFusion.'
  - op: graphs
    when: shrunk == 'Conv+Resize'
    verdict: wrong_shape
    reason: 'Conv+Resize: wrong shape only when Resize has mode="linear", by NchwcTransformer.'
    cpu_dependent: true
  - op: graphs
    when: shrunk == 'Div+Mul' and 'Div.higher_rank' in needs
    verdict: wrong_shape
    reason: "Div+Mul: wrong shape only when Div's input A has a higher rank than the data, by DivMulFusion."
  - op: graphs
    when: shrunk == 'Add+Cast+MatMulInteger+Mul+Mul' and 'Add.higher_rank' in needs and 'Mul.fed' in needs
    verdict: wrong_shape
    reason: "MatMulInteger+Cast+Mul+Mul+Add: wrong shape only when Mul's input A is not a constant and Add's input B has a higher rank than the data, by MatMulIntegerToFloatFusion."
  - op: graphs
    when: shrunk in ['Add+Add+Div+Mul+Pow+ReduceMean+ReduceMean+Sqrt+Sub', 'Add+Add+Div+Mul+Pow+ReduceMean+ReduceMean+Sqrt+Sub+Sub']
    verdict: wrong_value
    reason: 'ReduceMean+Sub+Pow+ReduceMean+Add+Sqrt+Div+Mul+Add: wrong values only when the operands of Sub are swapped, by LayerNormFusionL1.'
  - op: graphs
    when: shrunk in ['Conv+DequantizeLinear+QuantizeLinear', 'Conv+DequantizeLinear+DequantizeLinear+QuantizeLinear+QuantizeLinear']
    verdict:
      - wrong_value
      - imprecise
    reason: 'DequantizeLinear+Conv+QuantizeLinear: wrong values when these nodes meet, by WeightBiasQuantization.'
  - op: graphs
    when: shrunk == 'DequantizeLinear+DequantizeLinear+DequantizeLinear+Gemm' and 'bias_scale' in needs
    verdict: wrong_value
    reason: 'DequantizeLinear+DequantizeLinear+DequantizeLinear+Gemm: wrong values only when the bias has a scale of its own, by QDQSelectorActionTransformer.'
  - op: graphs
    when: shrunk == 'DequantizeLinear+DequantizeLinear+QuantizeLinear+QuantizeLinear' and 'unequal_zero_points' in needs
    verdict:
      - wrong_value
      - imprecise
    reason: 'QuantizeLinear+DequantizeLinear+QuantizeLinear+DequantizeLinear: wrong values only when the zero points differ, by DoubleQDQPairsRemover.'
  - op: graphs
    when: shrunk == 'QuantizeLinear+Relu' and 'negative_scale' in needs
    verdict: wrong_value
    reason: 'Relu+QuantizeLinear: wrong values only when a scale is negative, by ReluQuantRewrite.'
  - op: graphs
    when: shrunk in ['DequantizeLinear+DequantizeLinear+MatMul', 'DequantizeLinear+DequantizeLinear+Gemm'] and 'weights_scales' in needs
    verdict: wrong_value
    reason: 'DequantizeLinear+DequantizeLinear+MatMul: wrong values only when the weights have more than one scale, by QDQSelectorActionTransformer.'
  - op: graphs
    when: shrunk in ['Add+Div+Mul+Pow+ReduceMean+Sqrt', 'Add+Div+Mul+Mul+Pow+ReduceMean+Sqrt'] and 'ReduceMean.keepdims' in needs
    verdict: wrong_value
    reason: 'Pow+ReduceMean+Add+Sqrt+Div+Mul: wrong values only when ReduceMean has keepdims=0, by SimplifiedLayerNormFusion.'
  - op: graphs
    when: shrunk == 'Add+Add+Div+Mul+Pow+ReduceMean+ReduceMean+Sqrt+Sub'
    verdict: wrong_value
    reason: "ReduceMean+Sub+Pow+ReduceMean+Add+Sqrt+Div+Mul+Add: wrong values when Pow's input Y is zero, by LayerNormFusionL1."
  - op: graphs
    when: shrunk == 'Add+Add+Div+Mul+Pow+ReduceMean+ReduceMean+Sqrt+Sub' and 'ReduceMean.keepdims' in needs
    verdict: wrong_value
    reason: 'ReduceMean+Sub+Pow+ReduceMean+Add+Sqrt+Div+Mul+Add: wrong values only when ReduceMean has keepdims=0, by LayerNormFusionL1.'
  - op: graphs
    when: shrunk == 'DequantizeLinear+QuantizeLinear+Softmax'
    verdict:
      - wrong_value
      - imprecise
    reason: 'DequantizeLinear+Softmax+QuantizeLinear: wrong values only when the data have more than one scale, by QDQSelectorActionTransformer.'
  - op: graphs
    when: shrunk == 'Div+Mul' and 'dtype' in needs
    verdict: wrong_value
    reason: 'Div+Mul: wrong values only when the type is int32, by DivMulFusion.'
  - op: graphs
    when: shrunk == 'ArgMax+DequantizeLinear' and 'negative_scale' in needs
    verdict: wrong_value
    reason: 'DequantizeLinear+ArgMax: wrong values only when a scale is negative, by QDQSelectorActionTransformer.'
  - op: graphs
    when: shrunk == 'Conv+DequantizeLinear+DequantizeLinear+QuantizeLinear' and 'weights_scales' in needs
    verdict: wrong_value
    reason: 'DequantizeLinear+DequantizeLinear+Conv+QuantizeLinear: wrong values only when the weights have more than one scale, by QDQSelectorActionTransformer.'
  - op: graphs
    when: shrunk in ['DequantizeLinear+DequantizeLinear+Gemm', 'DequantizeLinear+DequantizeLinear+MatMul'] and 'empty' in needs
    verdict: wrong_value
    reason: 'DequantizeLinear+DequantizeLinear+Gemm: wrong values only when a tensor is empty, by QDQSelectorActionTransformer.'
  - op: graphs
    when: shrunk in ['DequantizeLinear+DequantizeLinear+MatMul', 'DequantizeLinear+DequantizeLinear+Gemm'] and 'full_range' in needs
    verdict: wrong_value
    reason: 'DequantizeLinear+DequantizeLinear+MatMul: wrong values only when the weights fill their 8 bits, by QDQSelectorActionTransformer.'
    cpu_dependent: true
  - op: graphs
    when: shrunk == 'Clip+Neg+QuantizeLinear' and 'negative_scale' in needs
    verdict: wrong_value
    reason: 'Neg+Clip+QuantizeLinear: wrong values only when a scale is negative and a node computes input 1 of Clip, by ClipQuantRewrite.'
  - op: graphs
    when: shrunk == 'DequantizeLinear+DequantizeLinear+QuantizeLinear+QuantizeLinear' and 'unequal_scales' in needs
    verdict: wrong_value
    reason: 'QuantizeLinear+DequantizeLinear+QuantizeLinear+DequantizeLinear: wrong values only when the scales differ, by DoubleQDQPairsRemover.'
  - op: graphs
    when: shrunk == 'QuantizeLinear+Relu' and 'data_4_bits' in needs
    verdict: wrong_value
    reason: 'Relu+QuantizeLinear: wrong values only when the data are uint4, by ReluQuantRewrite.'
  - op: graphs
    when: shrunk == 'MatMul+Transpose'
    verdict: wrong_value
    reason: "Transpose+MatMul: wrong values only when MatMul's input B has an axis less, by MatmulTransposeFusion."
  - op: graphs
    when: shrunk == 'Add+LayerNormalization' and 'LayerNormalization.axis' in needs
    verdict: wrong_value
    reason: 'Add+LayerNormalization: wrong values only when LayerNormalization has axis=-3, by SkipLayerNormFusion.'
  - op: graphs
    when: shrunk == 'Conv+DequantizeLinear+QuantizeLinear'
    verdict:
      - wrong_value
      - imprecise
    reason: 'DequantizeLinear+Conv+QuantizeLinear: wrong values when these nodes meet, by QDQSelectorActionTransformer.'
  - op: graphs
    when: shrunk in ['DequantizeLinear+QuantizeLinear+Where', 'DequantizeLinear+GlobalAveragePool+QuantizeLinear', 'DequantizeLinear+QuantizeLinear+Sigmoid', 'DequantizeLinear+LeakyRelu+QuantizeLinear', 'AveragePool+DequantizeLinear+QuantizeLinear', 'DequantizeLinear+DequantizeLinear+MatMul', 'Conv+DequantizeLinear+QuantizeLinear', 'Conv+DequantizeLinear+DequantizeLinear+QuantizeLinear'] and 'data_scales' in needs
    verdict: refused
    reason: 'IsScalarOr1ElementVector(tensor_x_scale) was false. QlinearBuildLookupTable : input X_scale must be a scalar or 1D tensor of size 1'
  - op: graphs
    when: shrunk == 'Clip+QuantizeLinear' and 'data_4_bits' in needs
    verdict: refused
    reason: Unexpected data type for QuantizeLinear input y_zero_point of 21
  - op: graphs
    when: shrunk in ['Add+Div+Mul+Pow+ReduceMean+Sqrt', 'Add+Div+Mul+Mul+Pow+ReduceMean+Sqrt']
    verdict: refused
    reason: Scale and (optional) bias must match X.shape[axis:] or be NumPy-broadcastable to it. X.shape={1,1,1} scale.shape={4} bias.shape={} and axis=2
  - op: graphs
    when: shrunk in ['DequantizeLinear+MaxPool', 'Conv+DequantizeLinear+QuantizeLinear'] and 'data_4_bits' in needs
    verdict: refused
    reason: "This is an invalid model. Type Error: Type 'tensor(uint4)' of input parameter (x0) of operator (MaxPool) in node () is invalid."
  - op: graphs
    when: shrunk in ['Add+Add+Add+Add+Add+Add+Add+Add+Cast+Div+Div+MatMul+MatMul+MatMul+MatMul+MatMul+MatMul+Mul+Mul+Pow+ReduceMean+ReduceMean+Reshape+Reshape+Reshape+Reshape+Softmax+Sqrt+Sub+Sub+Transpose+Transpose+Transpose+Transpose+Unsqueeze+Unsqueeze', 'Add+Add+Add+Add+Add+Add+Add+Add+Cast+Div+Div+MatMul+MatMul+MatMul+MatMul+MatMul+MatMul+Mul+Mul+Neg+Pow+ReduceMean+ReduceMean+Reshape+Reshape+Reshape+Reshape+Softmax+Sqrt+Sub+Sub+Transpose+Transpose+Transpose+Transpose+Unsqueeze+Unsqueeze'] and 'shared' in needs
    verdict: refused
    reason: 'RuntimeError: Failed to find node output or a constant initializer producing output: t26.'
  - op: graphs
    when: shrunk in ['Resize+Transpose+Transpose', 'Pad+Transpose+Transpose']
    verdict: refused
    reason: indices element out of data bounds, idx=2 must be within the inclusive range [-2,1]
  - op: graphs
    when: shrunk == 'DequantizeLinear+GlobalAveragePool+QuantizeLinear' and 'negative_scale' in needs
    verdict: refused
    reason: QLinearGlobalAveragePool parameter out of computation range!
  - op: graphs
    when: shrunk == 'Conv+Pad'
    verdict: refused
    reason: Invalid model. Node input 't0' is not a graph input, initializer, or output of a previous node.
  - op: graphs
    when: shrunk in ['Add+Add+Mul+Mul+Mul+Mul+Neg+Neg+Pow+Tanh', 'Add+Add+Mul+Mul+Mul+Mul+Mul+Mul+Neg+Neg+Tanh'] and 'shared' in needs
    verdict: refused
    reason: Invalid model. Node input 't6' is not a graph input, initializer, or output of a previous node.
  - op: graphs
    when: shrunk == 'Conv+DequantizeLinear+QuantizeLinear' and 'data_4_bits' in needs
    verdict: refused
    reason: "This is an invalid model. Type Error: Type 'tensor(uint4)' of input parameter (x0) of operator (QLinearConv) in node () is invalid."
  - op: graphs
    when: shrunk == 'Conv+DequantizeLinear+DequantizeLinear+QuantizeLinear'
    verdict: refused
    reason: 'IsValidQuantParam(W_scale, M) was false. QLinearConv : filter scale shape invalid'
  - op: graphs
    when: shrunk in ['DequantizeLinear+MatMul', 'Conv+DequantizeLinear+DequantizeLinear+QuantizeLinear'] and 'DequantizeLinear.block_size' in needs
    verdict: refused
    reason: QDQ blockwise quantization shape exceeds the MLAS int32 index range.
  - op: graphs
    when: shrunk == 'DequantizeLinear+QuantizeLinear' and 'data_4_bits' in needs
    verdict: refused
    reason: "Failed to find kernel for Identity(21) (node:'QDQFinalCleanupTransformer' ep:'CPUExecutionProvider'). Op with name (QDQFinalCleanupTransformer) domain () and type (Identity) kernel is not supported in CPUExecutionProvider. Encountered following errors: ( Version mismatch. node_version: 21 kernel sta"
  - op: graphs
    when: shrunk == 'Div+Identity+Mul'
    verdict: refused
    reason: Invalid model. Node input 't0' is not a graph input, initializer, or output of a previous node.
  - op: graphs
    when: shrunk == 'Add+Cast+MatMulInteger+Mul+Mul'
    verdict: refused
    reason: bias tensor's element count must equal B's last dimension (1), but got 2
  - op: graphs
    when: shrunk == 'Add+Add+Cast+Div+Mul+Pow+ReduceMean+ReduceMean+Sqrt+Sub'
    verdict: refused
    reason: 'Type Error: Type parameter (T) of Optype (LayerNormalization) bound to different types (tensor(float) and tensor(float16) in node (/LayerNormFusion/).'
  - op: graphs
    when: shrunk == 'Clip+Relu' and 'dtype' in needs
    verdict: refused
    reason: Unexpected data type for Clip 'min' input of 11
  - op: graphs
    when: shrunk == 'Add+Add+Cast+Div+Mul+Pow+ReduceMean+ReduceMean+Sqrt+Sub'
    verdict: refused
    reason: 'Type Error: Type parameter (T) of Optype (LayerNormalization) bound to different types (tensor(float16) and tensor(float) in node (/LayerNormFusion/).'
  - op: graphs
    when: shrunk == 'AveragePool+DequantizeLinear+QuantizeLinear' and 'AveragePool.dilations' in needs
    verdict: refused
    reason: 'This is an invalid model. In Node, ("", QLinearAveragePool, "com.microsoft", -1) : ("x0": tensor(uint8),"c3": tensor(float),"c2": tensor(uint8),"c3": tensor(float),"c4": tensor(uint8),) -> ("t2": tensor(uint8),) , Error Unrecognized attribute: dilations for operator QLinearAveragePool'
  - op: graphs
    when: shrunk == 'Conv+DequantizeLinear+QuantizeLinear' and 'data_scales' in needs
    verdict: refused
    reason: 'IsScalarOr1ElementVector(Y_zero_point) was false. QLinearConv : result zero point must be a scalar or 1D tensor of size 1'
  - op: graphs
    when: shrunk == 'Add+DequantizeLinear+MatMul' and 'opset' in needs
    verdict: refused
    reason: Node (gemm_input_reshape_arg_q) Op (QuantizeLinear) [TypeInferenceError] output_dtype INT8 does not match y_zero_point type UINT8.
  - op: graphs
    when: shrunk == 'BatchNormalization+MatMul+Reshape' and 'shared' in needs
    verdict: refused
    reason: 'RuntimeError: Failed to find node output or a constant initializer producing output: t1.'
  - op: graphs
    when: shrunk == 'Add+Add+Add+Add+Add+Add+Div+Div+MatMul+MatMul+MatMul+MatMul+MatMul+Mul+Mul+Neg+Pow+ReduceMean+ReduceMean+Reshape+Reshape+Reshape+Softmax+Sqrt+Sub+Transpose+Transpose+Transpose'
    verdict: refused
    reason: Node () Op (MatMul) [ShapeInferenceError] Incompatible dimensions for matrix multiplication
  - op: graphs
    when: shrunk == 'Add+Div+Mul+Pow+ReduceMean+Sqrt'
    verdict: refused
    reason: Invalid model. Node input 't4' is not a graph input, initializer, or output of a previous node.
  - op: graphs
    when: shrunk == 'Add+Add+Div+Mul+Pow+ReduceMean+ReduceMean+Sqrt+Sub+Sub' and 'shared' in needs
    verdict: refused
    reason: 'RuntimeError: Failed to find node output or a constant initializer producing output: t2.'
  - op: graphs
    when: shrunk == 'Add+Add+Add+Add+Add+Add+Add+Add+Cast+Div+Div+MatMul+MatMul+MatMul+MatMul+MatMul+MatMul+Mul+Mul+Pow+ReduceMean+ReduceMean+Reshape+Reshape+Reshape+Reshape+Softmax+Sqrt+Sub+Sub+Transpose+Transpose+Transpose+Transpose+Unsqueeze+Unsqueeze' and 'dtype' in needs
    verdict: refused
    reason: utils::IsPrimitiveDataType<T>(dtype_) was false. Tensor type mismatch. T !=N11onnxruntime17PrimitiveDataTypeIdEE
  - op: graphs
    when: shrunk in ['DequantizeLinear+MatMul', 'DequantizeLinear+Gemm']
    verdict: imprecise
    reason: 'DequantizeLinear+MatMul: imprecise when these nodes meet, by QDQSelectorActionTransformer.'
    cpu_dependent: true
  - op: graphs
    when: shrunk == 'Conv+DequantizeLinear+DequantizeLinear+DequantizeLinear+QuantizeLinear' and 'bias_scale' in needs
    verdict: imprecise
    reason: 'DequantizeLinear+DequantizeLinear+DequantizeLinear+Conv+QuantizeLinear: imprecise only when the bias has a scale of its own, by QDQSelectorActionTransformer.'
    cpu_dependent: true
  - op: graphs
    when: shrunk == 'MaxPool'
    verdict:
      - wrong_shape
      - wrong_value
    reason: 'MaxPool: wrong shape in this operator alone, with no fusion.'
  - op: graphs
    when: shrunk == 'Slice'
    verdict: wrong_shape
    reason: 'Slice: wrong shape in this operator alone, with no fusion.'
  - op: graphs
    when: shrunk == 'LpPool'
    verdict: wrong_shape
    reason: 'LpPool: wrong shape in this operator alone, with no fusion.'
  - op: graphs
    when: shrunk == 'Resize'
    verdict: wrong_value
    reason: 'Resize: wrong values in this operator alone, with no fusion.'
  - op: graphs
    when: shrunk == 'ConvInteger'
    verdict: wrong_value
    reason: 'ConvInteger: wrong values in this operator alone, with no fusion.'
  - op: graphs
    when: shrunk == 'MatMulInteger'
    verdict: wrong_value
    reason: 'MatMulInteger: wrong values in this operator alone, with no fusion.'
  - op: graphs
    when: shrunk == 'MeanVarianceNormalization'
    verdict: wrong_value
    reason: 'MeanVarianceNormalization: wrong values in this operator alone, with no fusion.'
  - op: graphs
    when: shrunk == 'QLinearConv'
    verdict: wrong_value
    reason: 'QLinearConv: wrong values in this operator alone, with no fusion.'
  - op: graphs
    when: shrunk == 'Conv'
    verdict: refused
    reason: Dilation not supported for AutoPadType::SAME_UPPER or AutoPadType::SAME_LOWER.
  - op: graphs
    when: shrunk == 'MaxPool'
    verdict: refused
    reason: pads[dim] < kernel_shape[dim] && pads[dim + kernel_shape.size()] < kernel_shape[dim] was false. Pad should be smaller than kernel.
  - op: graphs
    when: shrunk == 'Resize'
    verdict: refused
    reason: "'Cubic' mode only supports: * 2-D inputs ('Bicubic') or * 4-D inputs with the corresponding outermost 2 scale values being 1 or the corresponding outermost and innermost scale values being 1 with antialias attribute or the corresponding outermost and innermost scale values being 1 and other scales >"
  - op: graphs
    when: shrunk == 'LRN'
    verdict: refused
    reason: size_ % 2 == 1 was false.
  - op: graphs
    when: shrunk == 'LRN'
    verdict: refused
    reason: X_shape.NumDimensions() == 4 was false.
  - op: graphs
    when: shrunk == 'MaxPool'
    verdict: refused
    reason: Node (ReorderOutput) Op (ReorderOutput) [ShapeInferenceError] invalid channel count
  - op: graphs
    when: shrunk == 'Resize'
    verdict: refused
    reason: exclude_outside can be set to 1 when (1) mode is CUBIC, or (2) mode is LINEAR when anti-aliasing is enabled. Current mode is set to linear and anti-aliasing is set to 0
  - op: graphs
    when: shrunk == 'AveragePool'
    verdict: refused
    reason: Node (ReorderOutput) Op (ReorderOutput) [ShapeInferenceError] invalid channel count
  - op: graphs
    when: shrunk == 'AveragePool'
    verdict: refused
    reason: padding values must be non-negative
  - op: graphs
    when: shrunk == 'CenterCropPad'
    verdict: refused
    reason: 'Type Error: Type parameter (T) of Optype (Max) bound to different types (tensor(int64) and tensor(int32) in node ().'
  - op: graphs
    when: shrunk == 'GridSample'
    verdict: refused
    reason: input_dims.NumDimensions() == 4 || input_dims.NumDimensions() == 5 was false. Only 4-D or 5-D tensor is supported
  - op: graphs
    when: shrunk == 'Resize'
    verdict: refused
    reason: utils::IsPrimitiveDataType<T>(dtype_) was false. Tensor type mismatch. T !=N11onnxruntime17PrimitiveDataTypeIdEE
  - op: graphs
    when: shrunk == 'AveragePool'
    verdict: refused
    reason: pads[dim] < kernel_shape[dim] && pads[dim + kernel_shape.size()] < kernel_shape[dim] was false. Pad should be smaller than kernel.
  - op: graphs
    when: shrunk == 'GlobalAveragePool'
    verdict: refused
    reason: Node (ReorderOutput) Op (ReorderOutput) [ShapeInferenceError] invalid channel count
  - op: graphs
    when: shrunk == 'LayerNormalization'
    verdict: refused
    reason: Size of X.shape[axis:] must be at least 1, got 0
  - op: graphs
    when: shrunk == 'MaxPool'
    verdict: refused
    reason: out_size >= 0 was false. Calculated output dimension is negative. Check kernel_shape, pads, strides and dilations.
  - op: graphs
    when: shrunk == 'Resize'
    verdict: refused
    reason: "'Linear' mode only supports: * 2-D inputs or * 3-D inputs ('Bilinear', 'Trilinear') or * 4-D inputs with the corresponding outermost 2 scale values being 1 or the corresponding outermost and innermost scale values being 1 or * 5-D inputs with the corresponding outermost 2 scale values being 1in the "
  - op: graphs
    when: shrunk == 'STFT'
    verdict: refused
    reason: Tensor shape.Size() must be >= 0
  - op: graphs
    when: shrunk == 'Shrink'
    verdict: imprecise
    reason: 'Shrink: imprecise in this operator alone, with no fusion.'
    cpu_dependent: true
unsupported_versions: ">=1.32.0"
unsupported:
  Celu: false
  Dropout: dtype in ['bfloat16', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz']
  Elu: dtype in ['bfloat16', 'float64']
  GeGLU: true
  Gelu:
    - dtype == 'bfloat16'
    - dtype == 'float64' and approximate == 'none'
  HardSigmoid: dtype in ['bfloat16', 'float64']
  HardSwish: dtype in ['bfloat16', 'float64']
  LeakyRelu:
    - dtype == 'bfloat16'
    - opset == 11 and dtype == 'float64'
  Mish: dtype == 'bfloat16'
  PRelu:
    - dtype in ['bfloat16', 'uint64']
    - opset == 11 and dtype in ['float64', 'int32', 'int64', 'uint32']
  Relu: dtype in ['bfloat16', 'int16', 'int64']
  Selu: dtype in ['bfloat16', 'float64']
  Shrink: false
  Sigmoid: dtype == 'bfloat16'
  Softplus: dtype in ['bfloat16', 'float64']
  Softsign: dtype in ['bfloat16', 'float64']
  SwiGLU: true
  Swish: dtype == 'bfloat16'
  ThresholdedRelu: dtype in ['bfloat16', 'float64']
  Attention: dtype == 'bfloat16'
  CausalConvWithState:
    - opset == 29
    - dtype == 'bfloat16'
    - has_bias and not input_below_state and open_sizes
  LinearAttention: opset == 29
  RotaryEmbedding: dtype == 'bfloat16'
  Conv: dtype in ['bfloat16', 'float64']
  ConvInteger: false
  ConvTranspose: dtype in ['bfloat16', 'float64']
  QLinearConv:
    - dtype == 'int8' and w_dtype == 'uint8'
    - dtype == 'uint8' and y_dtype == 'int8'
    - dtype == 'int8' and y_dtype == 'uint8'
  Abs: dtype == 'bfloat16'
  Acos: dtype in ['bfloat16', 'float64']
  Acosh: dtype in ['bfloat16', 'float64']
  Add: dtype == 'bfloat16'
  Asin: dtype in ['bfloat16', 'float64']
  Asinh: dtype in ['bfloat16', 'float64']
  Atan: dtype in ['bfloat16', 'float64']
  Atanh: dtype in ['bfloat16', 'float64']
  Ceil: dtype == 'bfloat16'
  Clip:
    - dtype in ['int16', 'uint16'] and has_min
    - opset == 11 and dtype == 'float64'
    - dtype in ['int16', 'uint16'] and has_max
  Cos: dtype == 'bfloat16'
  Cosh: dtype in ['bfloat16', 'float64']
  Div: dtype == 'bfloat16'
  Erf: dtype in ['bfloat16', 'float64']
  Exp: dtype == 'bfloat16'
  Expm1: true
  Floor: dtype == 'bfloat16'
  Log: dtype == 'bfloat16'
  Log1p: true
  Max: dtype in ['bfloat16', 'int16', 'uint16']
  Mean: dtype in ['bfloat16', 'float64']
  Min: dtype in ['bfloat16', 'int16', 'uint16']
  Mod: dtype == 'bfloat16'
  Mul: dtype == 'bfloat16'
  Neg: dtype == 'bfloat16'
  Pow:
    - dtype == 'bfloat16'
    - exponent_dtype == 'bfloat16'
    - exponent_dtype == 'int16'
    - exponent_dtype == 'int8'
    - exponent_dtype in ['uint16', 'uint32', 'uint64', 'uint8']
  Reciprocal: dtype == 'bfloat16'
  Round: dtype == 'bfloat16'
  Sign: false
  Sin: dtype == 'bfloat16'
  Sinh: dtype in ['bfloat16', 'float64']
  Sqrt: dtype == 'bfloat16'
  Sub: dtype == 'bfloat16'
  Sum: dtype == 'bfloat16'
  Tan: dtype in ['bfloat16', 'float64']
  Tanh: dtype == 'bfloat16'
  Compress: false
  Gather: false
  GatherElements: false
  GatherND: opset == 29
  OneHot:
    - dtype != 'int64' and integer
    - dtype == 'bool'
    - dtype == 'float64'
    - index_dtype != 'int64' and depth_dtype == 'int64'
    - integer and index_dtype != 'int64'
    - dtype == 'float16' and index_dtype == 'float32'
  Scatter: false
  ScatterElements:
    - opset == 29
    - dtype == 'float16' and reduction in ['add', 'mul']
    - dtype == 'bfloat16' and repeated_indices
  ScatterND:
    - opset == 29
    - dtype == 'float16' and repeated_indices
    - dtype == 'bfloat16' and repeated_indices
  Slice: false
  TensorScatter: dtype in ['float4_e2m1fn', 'float8_e4m3fn', 'float8_e4m3fnuz', 'float8_e5m2', 'float8_e5m2fnuz', 'float8_e8m0fnu', 'int4', 'uint4']
  Unique: dtype in ['bool', 'int16', 'int32', 'uint16', 'uint32', 'uint64', 'uint8']
  DepthToSpace: opset <= 13 and dtype in ['bfloat16', 'bool', 'int16', 'int32', 'int64', 'uint16', 'uint32', 'uint64']
  SpaceToDepth: opset <= 13 and dtype in ['bfloat16', 'bool', 'int16', 'int32', 'int64', 'uint16', 'uint32', 'uint64']
  Det: dtype in ['bfloat16', 'float64']
  Einsum: dtype in ['int16', 'int8', 'uint16', 'uint32', 'uint64', 'uint8']
  Gemm:
    - integer
    - opset == 29
    - dtype == 'bfloat16'
  GroupedMatMul: true
  MatMul: dtype == 'bfloat16'
  And: false
  BitShift: false
  BitwiseAnd: false
  BitwiseNot: false
  BitwiseOr: false
  BitwiseXor: false
  Equal: dtype == 'bfloat16'
  Greater: dtype == 'bfloat16'
  GreaterOrEqual: dtype == 'bfloat16'
  IsInf: false
  IsNaN: false
  Less: dtype == 'bfloat16'
  LessOrEqual: dtype == 'bfloat16'
  Not: false
  Or: false
  Where: dtype in ['bfloat16', 'bool', 'int16', 'uint16', 'uint64']
  Xor: false
  BatchNormalization:
    - dtype == 'bfloat16'
    - dtype == 'float64' and mixed_types
  GroupNormalization: dtype == 'bfloat16'
  Hardmax: dtype in ['bfloat16', 'float64']
  InstanceNormalization: dtype in ['bfloat16', 'float64']
  LRN: dtype in ['bfloat16', 'float64']
  LayerNormalization: false
  LogSoftmax: dtype == 'bfloat16'
  LpNormalization: dtype == 'bfloat16'
  MeanVarianceNormalization:
    - opset == 29
    - opset == 11 and dtype == 'float64'
  NegativeLogLikelihoodLoss: dtype == 'bfloat16'
  RMSNormalization: dtype == 'bfloat16'
  Softmax: dtype == 'bfloat16'
  SoftmaxCrossEntropyLoss: false
  Pad:
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e8m0fnu'
    - dtype == 'int4'
    - dtype == 'uint16'
    - dtype == 'float4_e2m1fn' and rank >= 2
    - dtype == 'float8_e4m3fnuz' and not empty
    - dtype == 'float8_e5m2' and not crops_and_pads_one_axis
    - dtype == 'float8_e5m2fnuz' and rank != 2
    - dtype == 'int2' and rank != 3
    - dtype == 'uint2' and rank != 4
    - dtype == 'int16' and axes_dtype != 'int32'
    - dtype == 'uint4' and axes_dtype != 'int32'
    - opset <= 19 and dtype == 'bfloat16'
    - dtype == 'uint2' and innermost_padded
    - dtype == 'uint4' and rank == 4
  AveragePool: dtype in ['bfloat16', 'float64']
  LpPool: dtype in ['bfloat16', 'float64']
  MaxPool: dtype == 'bfloat16'
  BitCast: to == 'float8_e5m2'
  Cast:
    - to in ['float4_e2m1fn', 'float6_e2m3fn', 'float6_e3m2fn']
    - dtype in ['float4_e2m1fn', 'float6_e2m3fn', 'float6_e3m2fn']
  CastLike:
    - to_dtype == 'float4_e2m1fn'
    - dtype == 'float4_e2m1fn'
  DequantizeLinear:
    - scale_dtype in ['bfloat16', 'float8_e8m0fnu']
    - opset == 28
    - dtype == 'float4_e2m1fn'
  DequantizePacked: true
  DynamicQuantizeLinear: false
  MatMulInteger: false
  Pack: true
  QLinearMatMul:
    - scale_dtype == 'bfloat16'
    - dtype != 'uint8' and right_dtype != 'int8'
  QuantizeLinear:
    - dtype in ['bfloat16', 'int32']
    - opset == 28
    - code_dtype == 'float4_e2m1fn'
  Unpack: true
  GRU:
    - dtype in ['bfloat16', 'float64']
    - direction != 'forward' and layout
  LSTM:
    - dtype in ['bfloat16', 'float64']
    - direction != 'forward' and layout
  RNN:
    - dtype in ['bfloat16', 'float64']
    - layout and not returns_last
  ArgMax: dtype in ['bfloat16', 'int16', 'uint16', 'uint32', 'uint64']
  ArgMin: dtype in ['bfloat16', 'int16', 'uint16', 'uint32', 'uint64']
  CumProd: dtype == 'bfloat16'
  CumSum: dtype in ['bfloat16', 'uint32', 'uint64']
  LogCumSumExp: true
  ReduceL1: dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceL2: dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceLogSum: dtype == 'bfloat16'
  ReduceLogSumExp: false
  ReduceMax: dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceMean: dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceMin: dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceProd: dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceSum: dtype in ['bfloat16', 'uint32', 'uint64']
  ReduceSumSquare: dtype in ['bfloat16', 'uint32', 'uint64']
  TopK: dtype in ['bfloat16', 'uint16', 'uint32', 'uint64']
  Resize: dtype in ['bfloat16', 'bool', 'float64', 'int16', 'int64', 'uint16', 'uint32', 'uint64']
  Upsample: dtype in ['bool', 'float64', 'int16', 'int64', 'uint16', 'uint32', 'uint64']
  Concat: false
  Constant: false
  ConstantOfShape:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
  Expand: dtype == 'bfloat16'
  EyeLike:
    - dtype != 'int64' and dtype != 'int32' and dtype != 'uint64' and integer
    - dtype == 'bool'
    - dtype_attribute == 'bool'
    - dtype == 'bfloat16'
  Flatten: opset >= 21 and dtype != 'float32'
  Identity: dtype in ['float4_e2m1fn', 'float8_e8m0fnu', 'int2', 'int4', 'uint2', 'uint4']
  NonZero: dtype in ['bfloat16', 'float64', 'int16', 'int8', 'uint16', 'uint32', 'uint64']
  Range: false
  Reshape:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
  ReverseSequence: false
  Shape: false
  Size:
    - opset >= 21 and dtype != 'float32'
    - dtype == 'bfloat16'
    - dtype == 'float8_e4m3fn'
    - dtype == 'float8_e4m3fnuz'
    - dtype == 'float8_e5m2'
    - dtype == 'float8_e5m2fnuz'
  Split: false
  Squeeze: opset >= 21 and dtype != 'float32'
  Tile: dtype == 'bfloat16'
  Transpose: dtype in ['float4_e2m1fn', 'float8_e8m0fnu']
  Trilu: dtype in ['bfloat16', 'int16', 'int8', 'uint16', 'uint32', 'uint64', 'uint8']
  Unsqueeze: opset >= 21 and dtype != 'float32'
  BlackmanWindow: false
  DFT: dtype == 'bfloat16'
  HammingWindow: opset == 29
  HannWindow: false
  MelWeightMatrix:
    - edge_dtype == 'float64'
    - output_datatype == 'float16'
  STFT: dtype == 'bfloat16'
  AffineGrid: dtype == 'bfloat16'
  CenterCropPad: dtype in ['bfloat16', 'int16', 'uint16']
  Col2Im: dtype != 'float32' and dtype != 'float16'
  DeformConv: dtype == 'bfloat16'
  GlobalAveragePool: dtype in ['bfloat16', 'float64']
  GlobalLpPool:
    - dtype in ['bfloat16', 'float64']
    - opset == 22
  GlobalMaxPool: dtype in ['bfloat16', 'float64']
  GridSample:
    - integer
    - dtype in ['bfloat16', 'bool']
    - opset == 16 and nearest
  MaxRoiPool:
    - dtype in ['bfloat16', 'float64']
    - opset == 22
  MaxUnpool: dtype in ['bfloat16', 'float64']
  NonMaxSuppression: false
  RoiAlign: opset == 22
  ConcatFromSequence: false
  Optional: opset == 28
  OptionalGetElement: opset == 28
  OptionalHasElement: opset == 28
  SequenceAt: false
  SequenceConstruct: false
  SequenceEmpty: false
  SequenceErase: false
  SequenceInsert: false
  SequenceLength: false
  SequenceMap: false
  SplitToSequence: dtype in ['int16', 'int8', 'uint16', 'uint32', 'uint64', 'uint8']
  If: false
  Loop: false
  Scan: false
  com.microsoft.Attention: dtype == 'bfloat16'
  com.microsoft.GroupQueryAttention: dtype == 'bfloat16'
  com.microsoft.MultiHeadAttention: dtype == 'bfloat16'
  com.microsoft.RotaryEmbedding: dtype == 'bfloat16'
  SimplifiedLayerNormalization: false
  com.microsoft.BiasGelu: dtype in ['bfloat16', 'float64']
  com.microsoft.EmbedLayerNormalization: false
  com.microsoft.FastGelu: dtype == 'bfloat16'
  com.microsoft.FusedMatMul: dtype == 'bfloat16'
  com.microsoft.Gelu: dtype in ['bfloat16', 'float64']
  com.microsoft.SkipLayerNormalization: false
  com.microsoft.SkipSimplifiedLayerNormalization: false
  com.microsoft.DynamicQuantizeMatMul: false
  com.microsoft.GatherBlockQuantized: scale_dtype == 'bfloat16'
  com.microsoft.MatMulIntegerToFloat:
    - dtype == 'int8' and right_dtype == 'uint8'
  com.microsoft.MatMulNBits: dtype == 'bfloat16'
