op: BitCast
use: [unary, unary_sizes]
axes:
  dtype: {values: [float32, int32, uint32, float16, bfloat16, int16, uint16, int8, uint8, float64, int64, uint64], form: true}
  contents: {values: [small], form: true}
  kind: {values: [int, uint, float], form: true}
let:
  width: "'64' if '64' in dtype else '32' if '32' in dtype else '16' if '16' in dtype else '8'"
attributes:
  to: "'float8_e5m2' if kind + width == 'float8' else kind + width"
invalid:
  widths_match:
    attributes: {to: "'int16'"}
    says: The target data type must have the same bit-width as the input data type.
sweeps:
  sizes:
    cross: {kind: all}
    values: {special: null}
