op: QLinearConv
use: [integer_convolution, conv_integer_sizes, conv_layers]
axes:
  w_dtype: {values: [int8, uint8], form: true}
  y_type: {values: [same, other], rare: [other], form: true}
  x_offset: [shifted, zero]
  w_offset: [zero, shifted, per_map, per_map_zero]
  y_offset: [shifted, zero]
  # Powers of two make exact ties. Saturating scales push outputs to both ends of their type.
  scaling: {plain: 1.3, power_of_two: 1, saturating: 0.2}
  bias: [false, true]
let:
  y_dtype: "dtype if y_type == 'same' else 'int8' if dtype == 'uint8' else 'uint8'"
  per_map: "w_offset in ['per_map', 'per_map_zero']"
  # The typical sum, so that y_scale spreads the outputs over their type.
  typical: "(cin * prod(kernel[:rank])) ** 0.5 * (2500 if spread == 'narrow' else 10000)"
  step: "min(2 ** n for n in range(4, 20) if 2 ** n >= typical / 64)"
  w_step: "0.25 if scaling == 1 else 0.3"
inputs:
  x_scale: {value: "0.5 if scaling == 1 else 0.4", constant: constants}
  x_zero_point: {value: x_zero, constant: constants}
  w_scale:
    value: "[w_step * 2 ** (m % 3 - 1) for m in range(maps)] if per_map else w_step"
    constant: constants
  w_zero_point:
    value: "[0] * maps if w_offset == 'per_map_zero' else w_zero"
    dtype: w_dtype
    constant: constants
  y_scale: {value: "step * scaling / 8", constant: constants}
  y_zero_point:
    value: "0 if y_offset == 'zero' else 121 if y_dtype == 'uint8' else -7"
    dtype: y_dtype
    constant: constants
  B:
    value: "[step * (17 * m % 23 - 9) + m for m in range(maps)]"
    constant: constants
    when: bias
traits:
  y_dtype: "y_zero_point.dtype"
  y_offset: "any(y_zero_point.values)"
  w_offsets_differ: "w_zero_point.min != w_zero_point.max"
  bias: "B is not None"
glossary:
  y_dtype: the output's dtype
  y_offset: the output's zero point is not 0
  w_offsets_differ: the filter's zero points differ between output channels
  bias: there is a bias
invalid:
  bias_per_map:
    inputs: {B: {value: [1, 2, 3], when: true}}
    says: Optional 1D bias to be added to the convolution, has size of M.
  x_scale_scalar:
    inputs: {x_scale: {value: [1, 2, 3]}}
    says: Scale tensor for input 'x'. It's a scalar, which means a per-tensor/layer quantization.
  w_scale_scalar_or_per_map:
    inputs: {w_scale: {value: [1, 2, 3]}}
    says: If it's a 1-D tensor, its number of elements should be equal to the number of output channels (M)
  y_scale_scalar:
    inputs: {y_scale: {value: [1, 2, 3]}}
    says: Scale tensor for output 'y'. It's a scalar, which means a per-tensor/layer quantization.
pinned:
  padded_with_bias:
    porting: uint8 with zero points, and an int8 filter
    pick: {padding: symmetric, bias: true}
sweeps:
  dense: &requantized
    cross: {bias: all, y_offset: all, scaling: [plain, power_of_two]}
    pick: {bias: true, w_offset: per_map_zero}
    # Operands that are not centred add their means to each term, and the outputs must not saturate.
    require: ["w_dtype == 'int8' or w_offset in ['shifted', 'per_map']"]
    let:
      terms: "cin * prod(kernel[:rank])"
      drift: "(abs(x_middle - x_zero) + 1) * (4 if w_offset in ['shifted', 'per_map'] else 0.5)"
      typical: "terms ** 0.5 * (2500 if spread == 'narrow' else 10000) + terms * drift / 2"
  three_by_three:
    <<: *requantized
    layers:
      resnet_stage1_3x3_7_bits: {spread: narrow, in_channels: 64, out_channels: 64, height: 14, width: 56}
      resnet_stage1_3x3_signed: {operands: s8s8, in_channels: 64, out_channels: 64, height: 8, width: 56}
  pointwise:
    <<: *requantized
    layers:
      resnet_reduce_7_bits: {spread: narrow, in_channels: 1024, out_channels: 256, height: 4, width: 14}
  feature_maps: *requantized
  depthwise: *requantized
  grouped: *requantized
  signal: *requantized
  every_window: *requantized
