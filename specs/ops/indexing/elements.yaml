use: [indexed, along]
axes:
  length: {values: [4, 1], form: true}
  extent: {values: [full, partial], form: true}
let:
  repeats: true
  count: "length + 1 if repeats else (length + 1) // 2"
  picks: "[count if a == at else n if extent == 'full' else (n + 1) // 2 for a, n in zip(range(rank), dims)]"
  inner: "prod(picks[at + 1:])"
  # Along the axis they run backward, from a start that differs from line to line.
  chosen: >-
    [(i % inner + i // inner // count - i // inner % count - 1) % length - (length if backward and i % 2 == 0 else 0)
     for i in range(prod(picks))]
inputs:
  data: {shape: dims, data: contents}
  indices: {shape: picks, value: chosen, dtype: index_dtype, constant: constants}
traits:
  partial: "any(a != resolved.axis and indices.shape[a] < data.shape[a] for a in range(rank))"
  index_rank: null
glossary:
  partial: the indices are shorter than the data on another axis
invalid:
  indices_in_range: {set: {picks: [1, 1, 1], chosen: [4]}}
ops:
  GatherElements:
  ScatterElements:
    use: [reducing_scatter]
    let: {repeats: "reduction != 'none'"}
    inputs: &updates
      updates: {shape: picks, data: contents}
  # Deprecated since opset 11.
  Scatter:
    axes:
      opset: {values: [9], form: true}
      backward: null
      negative: null
    let: {repeats: false, backward: false, negative: false}
    inputs: *updates
