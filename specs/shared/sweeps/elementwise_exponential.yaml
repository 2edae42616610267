# Functions that are made of exp, which overflows long before most of them do.
use: [elementwise_unary]
sweeps:
  values:
    values:
      exponential: {first: [saturating, exp_half_limit, exp_limit, cosh_limit, exp_underflow]}
