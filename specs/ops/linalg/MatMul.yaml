op: MatMul
use: [matrices, matrix_sizes]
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
sweeps:
  blocks:
    cross: {dtype: [float32, float16, float64, int32]}
    values:
      special: {A: [nan_last, inf_middle]}
      equal: {A: [equal=0.7], B: [equal=0.3]}
    layers:
      bert_attention_output: {rows: 128, terms: 768, columns: 768, constants: true}
