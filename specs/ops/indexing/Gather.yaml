op: Gather
use: [indexed, along]
axes:
  length: {values: [4, 1], form: true}
  picks: {values: {vector: [3], scalar: [], matrix: [2, 3], single: [1], none: [0]}, rare: [none], form: true}
let:
  chosen: "[(3 * i + i // 3 + 3) % length - (length if backward and i % 2 == 0 else 0) for i in range(prod(picks))]"
inputs:
  data: {shape: dims, data: contents}
  indices: {shape: picks, value: chosen, dtype: index_dtype, constant: constants}
invalid:
  indices_in_range: {set: {chosen: [0, 4, 1]}}
sizes:
  entries: {measure: _length, counts: entries in the table, usual: 4, most: 70001}
  width: {measure: "prod(data.shape[resolved.axis + 1:])", counts: elements in each entry, most: 4100}
  lookups: {measure: indices.size, counts: indices, usual: 6, most: 600}
sweeps:
  tables:
    sizes: {entries: {}, width: {}, lookups: {}}
    cross: {dtype: [float32, float16, int64, uint8], index_dtype: all, place: all, backward: all, constants: all}
    pick: {place: first}
    let: {dims: "[entries if a == at else width if a == rank - 1 else 2 for a in range(rank)]"}
    inputs:
      data: {data: mixed}
      indices: {shape: "[lookups]", value: null}
    patterns:
      indices: "pattern('backward_indices' if backward else 'indices', entries)"
    cost: "2 * width * (entries + lookups)"
    cases: 12
