# What the first input holds.
traits:
  finite: "inputs[0].finite"
  has_zero: "inputs[0].has_zero"
  has_negative: "inputs[0].min < 0 or not inputs[0].finite"
  large_values: "inputs[0].peak > (2 ** 24 if dtype in ['int32', 'uint32', 'int64', 'uint64'] else 9)"
glossary:
  finite: the first input holds no NaN or infinity
  has_zero: the first input holds a zero
  has_negative: the first input holds a value below zero
  large_values: the first input holds a value above 9, or for wide integers, above 2^24
