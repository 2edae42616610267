# ConvInteger and QLinearConv. Both have one version, 10, which every later opset keeps.
use: [convolution]
axes:
  opset: {values: [11], form: true}
  dtype: {values: [uint8, int8], form: true}
  w_dtype: {values: [int8, uint8], usual: uint8, form: true}
  # Two products of full 8-bit values overflow the 16 bits that some kernels add them in.
  spread: {values: {narrow: narrow, full: mixed}, form: true}
  constants: {values: [true, false], form: true}
let:
  x_middle: "0 if dtype == 'int8' else 64 if spread == 'narrow' else 128"
  w_middle: "0 if w_dtype == 'int8' else 64 if spread == 'narrow' else 128"
  x_zero: "x_middle - 5 if x_offset == 'shifted' else 0"
  w_zero: >-
    [w_middle + 3 * (m % 5) - 4 for m in range(maps)] if w_offset == 'per_map'
    else w_middle + 3 if w_offset == 'shifted' else 0
inputs:
  x: {shape: "[batch, channels, *size]", data: spread}
  w: {shape: filter, dtype: w_dtype, data: spread, constant: constants}
traits:
  _filter: w
  w_dtype: "w.dtype"
  x_offset: "x_zero_point is not None and any(x_zero_point.values)"
  w_offset: "w_zero_point is not None and any(w_zero_point.values)"
  w_offset_per_map: "w_zero_point is not None and w_zero_point.size > 1"
  full_range: "max(w.max - w.min, x.max - x.min) > 127"
glossary:
  w_dtype: the filter's dtype
  x_offset: the input's zero point is not 0
  w_offset: a zero point of the filter is not 0
  w_offset_per_map: the filter has a zero point for each output channel
  full_range: the data span more than 7 bits
invalid:
  x_zero_point_scalar:
    inputs: {x_zero_point: {value: [1, 2, 3], when: true}}
    says: It's a scalar, which means a per-tensor/layer quantization.
  w_zero_point_scalar_or_per_map:
    inputs: {w_zero_point: {value: [1, 2, 3], when: true}}
    says: If it's a 1-D tensor, its number of elements should be equal to the number of output channels (M)
