op: Gather
use: [indexed, along, moving_along, indexing_lookups, embedding_layers, folding]
axes:
  length: {values: [4, 1], form: true}
  picks: {values: {vector: [3], scalar: [], matrix: [2, 3], single: [1], none: [0]}, rare: [none], form: true}
let:
  chosen: "[(3 * i + i // 3 + 3) % length - (length if backward and i % 2 == 0 else 0) for i in range(prod(picks))]"
inputs:
  data: {shape: dims, data: contents}
  indices: {shape: picks, value: chosen, dtype: index_dtype, constant: constants}
invalid:
  indices_in_range:
    set: {chosen: [0, 4, 1]}
    says: All index values are expected to be within bounds [-s, s-1] along axis of size s.
sweeps:
  folded: {cross: {picks: all, backward: all, place: all}}
  sizes:
    choices:
      grouping: [vector, batch, column, scalar]
    let:
      picks: "[lookups] if grouping == 'vector' else [2, lookups] if grouping == 'batch' else [lookups, 1] if grouping == 'column' else []"
    require: ["grouping != 'scalar' or lookups <= 6"]
    patterns: {indices: "pattern(spread, length)"}
    cost: "lanes * (length + 2 * lookups)"
  # Engines turn constant indices that look regular into a slice, or into nothing.
  regular:
    cross: {place: all}
    choices:
      chosen:
        every: [0, 1, 2, 3]
        swapped: [0, 2, 1, 3]
        reversed: [3, 2, 1, 0]
        prefix: [0, 1]
        suffix: [-2, -1]
        around: [-1, 0, 1]
        strided: [1, 3]
        uneven: [0, 1, 3]
        same: [2, 2, 2, 2]
        twice: [0, 1, 2, 3, 0, 1, 2, 3]
    pick: {constants: true}
    let: {picks: "[len(chosen)]"}
    ladder: false
    cases: 1
    open_cases: 0
    rerun_cases: 0
