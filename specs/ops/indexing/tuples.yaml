use: [indexed, options]
axes:
  size: {values: {plain: [3, 4, 2], matrix: [4, 3], vector: [5], deep: [3, 2, 3, 2]}, form: true}
  reach: {values: [slices, elements], form: true}
  picks: {values: {vector: [3], single: [], matrix: [1, 3], none: [0]}, rare: [none], form: true}
let:
  batch_dims: 0
  period: 3
  depth: "1 if reach == 'slices' else len(size) - batch_dims"
  tuples: "size[:batch_dims] + picks"
  chosen: >-
    [(i % period + 2 * a + 1) % size[batch_dims + a] - (size[batch_dims + a] if backward and (i + a) % 2 == 0 else 0)
     for i in range(prod(tuples)) for a in range(depth)]
inputs:
  data: {shape: size, data: contents}
  indices: {shape: "[*tuples, depth]", value: chosen, dtype: index_dtype, constant: constants}
traits:
  depth: "indices.shape[-1]"
  no_indices: "indices.size == 0"
glossary:
  depth: the length of each index tuple
  no_indices: there is no index
invalid:
  indices_in_range: {set: {chosen: [0, 3, 1]}}
ops:
  GatherND:
    axes:
      batch_dims: [0, 1, 2]
    let: {batch_dims: null, period: 7}
    require: ["batch_dims < len(size)"]
    attributes: {batch_dims: batch_dims}
  ScatterND:
    use: [reducing_scatter]
    let: {period: "3 if reduction == 'none' else 2"}
    inputs:
      updates: {shape: "picks + size[depth:]", data: contents}
    invalid:
      updates_match_indices: {inputs: {updates: {shape: [2, 4, 2]}}}
