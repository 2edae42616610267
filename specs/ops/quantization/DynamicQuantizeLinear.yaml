op: DynamicQuantizeLinear
use: [unary]
axes:
  size: {values: {matrix: [5, 7], image: [3, 3, 3, 5], scalar: []}, form: true}
  contents: {values: [mixed, positive, negative, wide, tiny], form: true}
traits:
  all_negative: "x.max < 0"
  all_zero: "x.peak == 0"
  ties: "resolved.ties"
glossary:
  ties: a quotient lies half way between two integers
  all_negative: every input is below zero
  all_zero: every input is zero
pinned:
  zeros: {inputs: {first: {shape: [3], value: [0, 0, 0], constant: false}}}
  # The scale is 1, so these ties are exact.
  ties: {inputs: {first: {shape: [6], value: [-5, 250, 0.5, 1.5, -2.5, 6.5], constant: false}}}
