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
    sizes: {outer: {usual: 100}}
    cross: {dtype: [float32, float16, int32, int64, uint8, int8]}
    values:
      signs: &signs {first: [below_zero, minus_inf_rows, minus_inf_start]}
      ends: {first: [smallest, powers, ends]}
  strided_values:
    values: {signs: *signs}
  huge_values:
    values:
      huge: {first: [offset=-1e6, constant=-2e38, constant=2e38, equal=inf]}
  # A NaN can displace the number that it is compared with, which shows in few rows.
  short_rows:
    sizes: {length: {least: 3, most: 17}}
    let: {dims: "[300, length]", rank: 2}
    along: {first: "[1]"}
    patterns: {first: "'nan_middle'"}
    cases: 0
    open_cases: 0
    rerun_cases: 0
