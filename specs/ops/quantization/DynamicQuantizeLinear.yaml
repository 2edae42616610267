op: DynamicQuantizeLinear
use: [unary, unary_sizes]
axes:
  size: {values: {matrix: [5, 7], image: [3, 3, 3, 5], scalar: []}, form: true}
  contents: {values: [mixed, positive, negative, wide, tiny, zeros, ties], form: true}
inputs:
  first:
    shape: size
    # From -5 to 250 the scale is 1, so these ties are exact.
    value: >-
      [0] * prod(size) if contents == 'zeros'
      else [[-5, 250, 0.5, 1.5, -2.5, 6.5][i % 6] for i in range(prod(size))] if contents == 'ties' else None
    data: contents
    constant: false
traits:
  all_negative: "x.max < 0"
  all_zero: "x.peak == 0"
  ties: "resolved.ties"
glossary:
  ties: a quotient lies half way between two integers
  all_negative: every input is below zero
  all_zero: every input is zero
sweeps:
  sizes:
    choices: {extreme: [peaks, troughs]}
    patterns: {x: extreme}
    cases: 8
    values:
      special: null
      ranges: {x: [below_zero, offset=1000, equal=0.7, equal=-3, thousands, square_limit, square_underflow]}
