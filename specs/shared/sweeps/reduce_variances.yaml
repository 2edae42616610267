# Rows whose variance is hard to compute: it cancels, it is zero, or its squares leave the range.
use: [reduce_lines]
sweeps:
  rows:
    sizes: {length: {most: 16411}}
  strided: {cases: 6, open_cases: 1}
  row_values:
    values:
      spreads: {first: [offset=300, offset=20000, constant=987.6, equal=0, outliers, square_limit, square_underflow]}
