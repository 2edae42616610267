# The largest logit is taken off before `exp`. One of 8 makes the sum depend on its place, and one of
# 120 overflows if the search for the largest misses it.
use: [reduce_lines]
sweeps:
  rows: &heights
    choices: {height: [8, 120]}
    let: {telling: "pattern('peaks', height)"}
  strided: *heights
  row_values:
    values:
      masks: &masks {first: [minus_inf_rows, minus_inf_start, offset=-20000, spikes]}
      range: {first: [saturating, exp_limit, exp_underflow, thousands, largest]}
  strided_values:
    values: {masks: *masks}
  huge_values:
    values:
      huge: {first: [offset=-1e6, constant=3.1e9, constant=-2e38]}
