op: ConvInteger
use: [integer_convolution, conv_integer_sizes, conv_layers]
axes:
  x_offset: [absent, zero, shifted]
  w_offset: [absent, zero, shifted, per_map]
inputs:
  x_zero_point: {value: x_zero, constant: constants, when: "x_offset != 'absent'"}
  w_zero_point: {value: w_zero, dtype: w_dtype, constant: constants, when: "w_offset != 'absent'"}
traits:
  skips_x_zero_point: "x_zero_point is None and w_zero_point is not None"
glossary:
  skips_x_zero_point: the input's zero point is left out, and the filter's is given
pinned:
  # The stem of a ResNet: 224x224 comes out with pads of 3, and 218x218 without.
  int8_7x7_padded:
    pick: &int8 {dtype: int8, w_dtype: int8, spread: full}
    set: {size: [224, 224], cin: 3, cout: 64, kernel: [7, 7, 7], pads: [3, 3, 3, 3]}
  int8_7x7_unpadded:
    pick: *int8
    set: {size: [224, 224], cin: 3, cout: 64, kernel: [7, 7, 7]}
  int8_padded:
    porting: int8 in, int32 out
    pick: {dtype: int8, w_dtype: int8, padding: symmetric}
sweeps:
  dense:
    layers:
      # Sums beyond 2^24, which a float32 accumulator rounds.
      large_sums: {operands: u8u8, window: 3x3, x_offset: absent, in_channels: 518, patterns: {x: ends}}
