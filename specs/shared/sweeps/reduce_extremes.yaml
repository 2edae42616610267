# A maximum or a minimum must not start from zero or from a finite number, nor compare in a narrower type.
use: [reduce_lines]
sweeps:
  rows:
    let: &telling {telling: "None if contents == 'repeated' else 'peaks'"}
  strided:
    let: *telling
    cross: {dtype: [float32, float16, int32, uint8]}
    layers:
      beyond_16_bits: {frame: columns, length: 65543, inner: 2}
  row_values:
    cross: {dtype: [float32, float16, int32, int64, uint8, int8]}
    values:
      signs: &signs {first: [below_zero, minus_inf_rows, minus_inf_start, equal=inf]}
      ends: {first: [subnormal, powers, ends]}
  strided_values:
    values: {signs: *signs}
  huge_values:
    values:
      huge: {first: [offset=-1e6, constant=-2e38, constant=2e38]}
