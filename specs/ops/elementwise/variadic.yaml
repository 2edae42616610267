use: [broadcasting]
axes:
  count: {values: [2, 1, 3, 5], once: [5], form: true}
inputs:
  data_0: {shape: "[left, right, right[1:], left, []][:count]", data: left_data, constant: constant}
traits:
  count: "len(inputs)"
glossary:
  count: the number of inputs
ops:
  Max:
  Mean:
  Min:
  Sum:
