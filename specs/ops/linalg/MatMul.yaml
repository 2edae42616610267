op: MatMul
use: [matrices]
axes:
  contents: {values: [plain, edge], form: true}
inputs:
  A: {shape: left_shape, data: "'small' if contents == 'plain' else 'special' if 'float' in dtype else 'large'"}
  B: {shape: right_shape, data: "'small' if contents == 'plain' or 'float' in dtype else 'repeated'", constant: constants}
traits:
  finite: "A.finite"
  large_values: "A.peak > 2 ** 24"
glossary:
  finite: A holds no NaN or infinity
  large_values: A holds a value above 2^24
