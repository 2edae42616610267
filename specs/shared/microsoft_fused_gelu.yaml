# Gelu in any of its fused forms.
use: [unary, elementwise_unary, elementwise_tokens]
sweeps:
  values:
    values: {cubes: {first: [saturating, thousands, square_limit]}}
