use: [indexed, options, indexing_lookups, folding]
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
  indices_in_range:
    set: {chosen: [0, 3, 1]}
    says:
      - All index values are expected to be within bounds [-s, s-1] along axis of size s.
      - Each index must be in [-s, s-1]
      - index values must be in [-s, s-1].
      - An out-of-bounds index is an error.
      - Index values are allowed to be negative, as per the usual convention for counting backwards from the end, but are expected in the valid range.
sizes:
  entries: {measure: "prod(data.shape[_batch_axes:_batch_axes + depth])", counts: places that a tuple can address, usual: 7, most: 70001}
  width: {measure: "prod(data.shape[_batch_axes + depth:])", counts: elements in each slice, most: 1100}
  lookups: {measure: "prod(indices.shape[:-1])", counts: index tuples, usual: 6, most: 1100}
sweeps:
  sizes:
    sizes: {entries: {}, width: {}}
    # Other indices than int64 need an opset that few engines have.
    cross: {index_dtype: null}
    choices:
      frame:
        rows: {order: [entries, width], depth: 1}
        planes: {order: [entries, 2, width], depth: 1}
        rows_of_batch: {order: [3, entries, width], depth: 2}
        elements: {order: [entries, width], depth: 2}
        pixels: {order: [2, width, entries], depth: 3}
        six_axes: {order: [2, 1, 3, entries, 2, width], depth: 5}
      grouping: [vector, batch]
    let:
      item: "[entries if n == 'entries' else width if n == 'width' else n for n in order]"
      size: "[2, 3, 2][:batch_dims] + item"
      count: lookups
      picks: "[count] if grouping == 'vector' or count == 1 else [2, count // 2]"
    patterns: {indices: "pattern(spread, *item[:depth])"}
    cost: "4 * (1 + 3 * batch_dims) * width * (entries + lookups)"
ops:
  GatherND:
    axes:
      batch_dims: [0, 1, 2]
    let: {batch_dims: null, period: 7}
    require: ["batch_dims < len(size)"]
    attributes: {batch_dims: batch_dims}
    traits: {_batch_axes: batch_dims}
    sweeps:
      sizes:
        cross: {batch_dims: all}
        layers:
          three_batch_axes: {batch_dims: 3, entries: 320}
  ScatterND:
    use: [reducing_scatter, indexing_reductions]
    let: {period: "3 if reduction == 'none' else 2"}
    inputs:
      updates: {shape: "picks + size[depth:]", data: contents}
    invalid:
      updates_match_indices:
        inputs: {updates: {shape: [2, 4, 2]}}
        says:
          - The shape of `updates` must equal indices.shape[:-1] + data.shape[k:].
          - the shape of `updates` must equal indices.shape[0:q-1] ++ data.shape[k:r]
    traits: {_batch_axes: "0"}
    sweeps:
      folded: {inputs: {updates: {constant: true}}}
      sizes:
        let: {count: "min(lookups, prod(item[:depth])) if reduction == 'none' else lookups"}
      crowded:
        let: {size: "[targets, width]", picks: "[lookups]"}
