# An operator on a batch of images, whose kernel walks the cells of a plane or blocks of channels.
# A spec says how many `spatial` axes there are, and gets their sizes as `plane`.
sizes:
  cells: {measure: "prod(inputs[0].shape[2:])", counts: cells in each plane, usual: 6, most: 20001}
  channels: {measure: "inputs[0].shape[1]", counts: channels, most: 2053}
  batch: {measure: "inputs[0].shape[0]", counts: items in the batch, usual: 2, most: 9}
sweeps:
  planes:
    sizes: {cells: {also: [49]}, channels: {}, batch: {}}
    cross: {dtype: [float32, float16, float64]}
    let: &geometry
      height: "max(h for h in [1, 2, 3, 7, 16, 56, 256] if cells % h == 0 and h * h <= cells)"
      plane: "[cells] if spatial < 2 else [height, cells // height] if spatial == 2 else [height, 1, cells // height]"
      spatial: "rank - 2"
      size: plane
      walked: "range(2, 2 + spatial)"
      telling: "'peaks=30'"
    along: &along {first: walked}
    patterns: {first: telling}
    limit: 40000
    cases: 12
    open_cases: 4
  plane_values: &values
    sizes: {cells: {}, channels: {usual: 12}, batch: {}}
    cross: {dtype: [float32, float16]}
    let: *geometry
    along: *along
    values:
      lone: {first: [nan_middle, inf_last, minus_inf_first]}
    ladder: false
    cases: 0
    value_cases: 2
    open_cases: 0
    rerun_cases: 0
  # Beyond the range of float16.
  huge_values:
    <<: *values
    cross: {dtype: [float32]}
    values:
      huge: {first: [offset=-1e6, constant=3.1e9]}
