# An operator that combines the elements of each line along an axis. Kernels walk contiguous rows in
# vectors, and lines with a stride side by side. `frame` is the shape, with the sizes by name.
sizes:
  length: {measure: "inputs[0].shape[resolved.axis]", counts: elements along the axis, usual: 5, most: 70001}
  outer: {measure: "prod(inputs[0].shape[:resolved.axis])", counts: elements before the axis, most: 4100}
  inner: {measure: "prod(inputs[0].shape[resolved.axis + 1:])", counts: elements after the axis, most: 4100}
sweeps:
  rows:
    sizes: {length: {}, outer: {most: 263}}
    cross: {dtype: [float32, float16, float64, int32, int64, uint8, int8], negative: all}
    choices:
      frame:
        matrix: [outer, length]
        tokens: [1, outer, length]
        heads: [2, 1, outer, length]
        pooled: [outer, length, 1, 1]
        vector: [length]
    let: &contiguous
      inner: 1
      <<: &geometry
        extent: length
        dims: "[extent if n == 'length' else outer if n == 'outer' else inner if n == 'inner' else n for n in frame]"
        rank: "len(frame)"
        at: "sum(a for a in range(rank) if frame[a] == 'length')"
        walked: "[at]"
        telling: "'peaks=30'"
    require: ["'outer' in frame or outer <= 3"]
    along: &along {first: walked}
    patterns: &telling {first: telling}
    cost: "prod(dims)"
    limit: 40000
    cases: 6
    rerun_cases: 1
  strided:
    sizes: {length: {most: 4100}, inner: {}, outer: {usual: 2, most: 20}}
    cross: {dtype: [float32, float16, int32], negative: all}
    choices:
      frame:
        middle: [outer, length, inner]
        columns: [length, inner]
        image: [outer, length, 2, inner]
        heights: [2, outer, length, inner]
    let: *geometry
    along: *along
    patterns: *telling
    cost: "prod(dims)"
    limit: 40000
    ladder: false
    cases: 12
    open_cases: 3
    rerun_cases: 0
    # A kernel that gathers a strided line does so in chunks.
    layers:
      long_strided_lines: {frame: middle, length: 1100, inner: 5}
      wide_strided_lines: {frame: middle, length: 131, inner: 19}
  # With so many lines, one case has a lone value in each place, and in each lane of a vector.
  row_values: &values
    sizes: {length: {}, outer: {usual: 37}}
    cross: {dtype: [float32, float16]}
    choices: {frame: {matrix: [outer, length]}}
    let: *contiguous
    along: *along
    values:
      lone: &lone {first: [nan_middle, inf_last, minus_inf_first]}
    ladder: false
    cases: 0
    value_cases: 2
    open_cases: 0
    rerun_cases: 0
  strided_values:
    <<: *values
    sizes: {length: {}, inner: {usual: 19}, outer: {usual: 2}}
    cross: {dtype: [float32]}
    choices: {frame: {middle: [outer, length, inner]}}
    let: *geometry
    value_cases: 1
  # Beyond the range of float16.
  huge_values:
    <<: *values
    cross: {dtype: [float32]}
    values:
      huge: {first: [offset=-1e6, constant=3.1e9]}
