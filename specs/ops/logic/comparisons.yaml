use: [binary]
ops:
  Equal:
  Greater:
  GreaterOrEqual:
  Less:
  LessOrEqual:
