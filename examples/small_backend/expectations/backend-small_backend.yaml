format: 1
engine: backend:small_backend
expectations:
  - op: Div
    when: integer and (has_negative or negative_last)
    verdict: wrong_value
    depth: smoke
    reason: A negative quotient of integers is rounded down, and not towards zero.
unsupported:
  Relu: dtype == 'bfloat16'
  Div: dtype == 'bfloat16'
  Round: dtype == 'bfloat16'
  Transpose: dtype == 'bfloat16'
