# Equal terms all round the same way, so a sum that adds them in turn drifts.
sweeps:
  rows:
    layers:
      equal_terms: {frame: vector, length: 1048576, patterns: {first: equal=0.7}}
      half_equal_terms: {dtype: float16, outer: 2, length: 20001, patterns: {first: equal=0.7}}
      # From 2^24 on, float32 cannot count the terms.
      uncountable_terms: {from: deep, frame: vector, length: 17000000, patterns: {first: equal=1}}
  strided:
    layers:
      equal_columns: {frame: columns, length: 65543, inner: 2, patterns: {first: equal=0.7}}
      half_equal_columns: {dtype: float16, frame: columns, length: 4099, inner: 9, patterns: {first: equal=0.7}}
