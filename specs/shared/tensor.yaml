# Every version of an operator, and every type of its first input.
axes:
  opset: {values: onnx, form: true}
  dtype: {values: onnx, form: true}
traits:
  integer: "'int' in dtype"
  empty: "any(t is not None and t.size == 0 and not t.constant for t in inputs[:1])"
glossary:
  integer: the dtype is an integer type
  empty: the first input has no elements
