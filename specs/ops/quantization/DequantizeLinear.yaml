op: DequantizeLinear
use: [linear_quantization, quantization_sizes, folding]
axes:
  dtype: {values: onnx, usual: uint8, form: true}
  scale_dtype: {values: [float32, float16, bfloat16, float8_e8m0fnu], once: [float8_e8m0fnu], form: true}
  made: {values: {scale: 0, float32: float32, float16: float16}, form: true}
let:
  code: dtype
require:
  - "scale_dtype != 'float8_e8m0fnu' or (made != 0 and dyadic)"
cross:
  - {dtype: [int4, uint4], granularity: [tensor, axis, ragged_block]}
inputs:
  x: {shape: size, data: "'large' if dtype == 'int32' and scale_dtype == 'float32' else 'narrow' if dtype == 'int32' else 'mixed'"}
  x_scale: {shape: grid, value: factors, dtype: scale_dtype, constant: constants}
  x_zero_point: {shape: grid, value: zeros, constant: constants, when: "offset != 'absent'"}
attributes:
  output_dtype: made
ordinary: {x: [four_bit_integers], x_zero_point: [four_bit_integers]}
sweeps:
  runs:
    cross: {dtype: [uint8, int8, int32, int16, uint16], scale_dtype: [float32, float16]}
    values:
      ends: {x: [ends, powers]}
  narrow_types:
    cross: {dtype: [int4, uint4, float8_e4m3fn, float8_e5m2]}
