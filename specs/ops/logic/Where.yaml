op: Where
use: [broadcasting]
axes:
  dtype: {values: onnx, of: X, once: [int8, int16, uint16, uint32, uint64, bfloat16], form: true}
  contents: {values: [distinct, special], form: true}
  follows: {values: [left, right, neither], form: true}
inputs:
  condition: {shape: "left if follows == 'left' else right if follows == 'right' else [2] + [1] * max(len(left), len(right))"}
  X: {shape: left, data: contents}
  Y: {shape: right, data: contents, constant: constant}
traits:
  dtype: "X.dtype"
  has_zero: null
  has_negative: null
  large_values: null
glossary:
  dtype: the dtype of X and Y
