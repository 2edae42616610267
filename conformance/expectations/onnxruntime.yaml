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
