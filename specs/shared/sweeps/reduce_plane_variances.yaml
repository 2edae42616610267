# Planes whose variance is hard to compute: it cancels, it is zero, or its squares leave the range.
use: [reduce_planes]
sweeps:
  planes:
    layers:
      equal_terms: {batch: 1, channels: 1, cells: 262144, patterns: {first: equal=0.7}}
      millions_of_equal_terms: {from: deep, batch: 1, channels: 1, cells: 4194304, patterns: {first: equal=0.7}}
      half_sum_overflows: {dtype: float16, batch: 1, channels: 1, cells: 25600, patterns: {first: offset=3}}
  plane_values:
    values:
      spreads: {first: [offset=300, offset=20000, constant=987.6, equal=0, thousands, outliers, square_limit, square_underflow]}
