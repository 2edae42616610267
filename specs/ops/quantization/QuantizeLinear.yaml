op: QuantizeLinear
use: [linear_quantization, quantization_sizes, folding]
axes:
  code_dtype: {values: onnx, of: y, form: true}
  contents: {values: [mixed, halves, wide], form: true}
  saturate: {values: [1, 0], when: "'float8' in code_dtype", form: true}
  named: {values: [false, true], form: true}
  precision: {values: {scale: 0, single: float32}, once: [single], form: true}
let:
  code: code_dtype
require:
  - "offset != 'absent' or named or code == 'uint8'"
  - "dtype != 'int32' or opset < 19 or opset >= 23"
cross:
  - {code_dtype: [float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz], contents: [wide], saturate: all}
  - {code_dtype: [int4, uint4], granularity: [tensor, axis, ragged_block]}
  - {precision: [single], dtype: [float16], scales: [decimal], contents: [mixed]}
inputs:
  x: {shape: size, data: contents}
  y_scale: {shape: grid, value: factors, dtype: "'float32' if dtype == 'int32' else dtype", constant: constants}
  y_zero_point: {shape: grid, value: zeros, dtype: code, constant: constants, when: "offset != 'absent'"}
outputs:
  y: {dtype: code}
attributes:
  output_dtype: "code if named else 0"
  precision: precision
  saturate: saturate
traits:
  code_dtype: "y.dtype"
  ties: "resolved.ties"
  huge_values: "x.peak > 448"
glossary:
  code_dtype: the output's dtype
  ties: a quotient lies half way between two integers
  huge_values: a value is above 448
ordinary: {y: [four_bit_integers], y_zero_point: [four_bit_integers]}
sweeps:
  runs:
    cross: {dtype: [float32, float16], code_dtype: [uint8, int8, int16, uint16]}
    inputs:
      x: {data: "'halves' if dyadic and turn == 0 and block_length == 16 else 'mixed'"}
    patterns: {x: "None if dyadic and block_length == 16 else 'saturating'"}
    # Far beyond the codes, a kernel that converts to int32 before it clamps goes wrong.
    values:
      beyond: {x: [thousands, whole_limit, largest, inf, minus_inf]}
    value_cases: 3
  narrow_types:
    cross: {code_dtype: [int4, uint4, float8_e4m3fn, float8_e5m2]}
