use: [tensor, values]
axes:
  rank: {values: [1, 2, 3], form: true}
  size: {values: {plain: [3, 4, 2], unit: [1, 1, 1], long: [7, 7, 1]}, form: true}
  planes: {values: {several: [2, 3], one: [1, 1], wide: [1, 17], empty: [0, 2]}, once: [empty], form: true}
  contents: {values: [mixed, negative], form: true}
random:
  size: {low: 1, high: 9, count: 3}
inputs:
  X: {shape: "planes + size[:rank]", data: "'varied' if contents == 'mixed' else contents"}
traits:
  rank: "len(X.shape) - 2"
  all_negative: "X.max < 0"
  single_cell: "prod(X.shape[2:]) == 1"
  batched: "X.shape[0] > 1"
  wide: "X.shape[1] >= 16"
glossary:
  rank: the number of spatial axes
  all_negative: every input is below zero
  single_cell: each plane has one cell
  batched: the batch has several items
  wide: the input has 16 channels or more
ops:
  GlobalAveragePool:
  GlobalMaxPool:
    axes:
      contents: {values: [distinct, negative, lowest], form: true}
  GlobalLpPool:
    use: [options]
    axes:
      p: [2, 1, 3]
      contents: {values: [small], form: true}
    attributes: {p: p}
