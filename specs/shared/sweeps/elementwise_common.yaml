# Functions that most models have, and for which engines write kernels of their own.
use: [elementwise_unary]
sweeps:
  sizes:
    ladder: true
    layers:
      threads: {length: 270001}
  planes: {cases: 4, limit: 12000}
