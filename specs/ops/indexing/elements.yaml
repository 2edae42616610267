use: [indexed, along, moving_along, indexing_lookups, folding]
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
  indices_in_range:
    set: {picks: [1, 1, 1], chosen: [4]}
    says: All index values are expected to be within bounds [-s, s-1] along axis of size s.
sizes:
  lookups: {measure: "indices.shape[resolved.axis]", counts: indices along the axis, usual: 6, most: 1100}
sweeps:
  sizes:
    sizes: {inner: {most: 280}, outer: {most: 70}}
    cross: {extent: all}
    let: {count: "lookups if repeats else min(lookups, length)"}
    along: {indices: "[at]"}
    patterns: {indices: "pattern(spread, length)"}
    cost: "2 * lanes * (length + 2 * count)"
ops:
  GatherElements:
  ScatterElements:
    use: [reducing_scatter, indexing_reductions]
    let: {repeats: "reduction != 'none'"}
    inputs: &updates
      updates: {shape: picks, data: contents}
    sweeps:
      folded: &updates_too {inputs: {updates: {constant: true}}}
      crowded:
        pick: {rank: 2, place: first}
        let: {dims: "[targets, width]", picks: "[lookups, width]"}
  # Deprecated since opset 11.
  Scatter:
    axes:
      opset: {values: [9], form: true}
      backward: null
      negative: null
    let: {repeats: false, backward: false, negative: false}
    inputs: *updates
    invalid:
      indices_in_range: null
    sweeps:
      folded: *updates_too
      sizes:
        cross: {dtype: [float32, int64], backward: null}
        let: {spread: "'distinct_indices'"}
        ladder: false
        cases: 6
      types: null
