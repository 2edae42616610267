# Cast and CastLike. The main types meet in every pair; each other type meets float32 both ways.
use: [options, values]
axes:
  dtype: {values: onnx, once: [int16, uint16, uint32, uint64], form: true}
  to_dtype: {values: onnx, of: output, usual: float16, once: [int16, uint16, uint32, uint64], form: true}
  contents: {values: [mixed, halves, wide, large, special], form: true}
  size: {values: {matrix: [8, 9], odd: [5], scalar: [], empty: [0, 3]}, once: [odd, scalar, empty], form: true}
  saturate: {values: [1, 0], when: "'float8' in to_dtype", form: true}
  round_mode: {values: [up, down, nearest], when: "to_dtype == 'float8_e8m0fnu'", form: true}
cross:
  - to_dtype: [float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz]
    dtype: [float32, float16]
    contents: [wide, special]
    saturate: all
  - {to_dtype: [float8_e4m3fnuz], opset: [24], contents: [special], saturate: all}
  - {to_dtype: [float8_e8m0fnu], contents: [wide, special], saturate: all, round_mode: all}
  - {to_dtype: [int4, uint4, float4_e2m1fn], dtype: [float32, int8], contents: [halves]}
  - {to_dtype: [float32], dtype: [float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz, int4, uint4, uint32, uint64]}
inputs:
  input: {shape: size, data: contents}
outputs:
  output: {dtype: to_dtype}
attributes: {saturate: saturate, round_mode: round_mode}
traits:
  to_dtype: "output.dtype"
  to_integer: "'int' in to_dtype"
  to_float8: "'float8' in to_dtype"
  huge_values: "input.peak > 448"
glossary:
  to_dtype: the output's dtype
  to_integer: the output is of an integer type
  to_float8: the output is an 8-bit float
  huge_values: a value is above 448, the largest of float8_e4m3fn
