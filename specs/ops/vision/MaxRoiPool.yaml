op: MaxRoiPool
use: [regions, region_sizes]
axes:
  boxes:
    values:
      inside: [[1, 0, 6, 3], [2, 1, 4, 5]]
      whole: [[0, 0, 7, 5]]
      fractions: [[0.75, 1.25, 5.75, 4.25]]
      beyond: [[5, 3, 9, 6]]
      small: [[2, 2, 2, 2]]
    form: true
inputs:
  rois:
    shape: "[len(boxes), 5]"
    value: "[n for i in range(len(boxes)) for n in [(i + 1) % batch, *[c / spatial_scale for c in boxes[i]]]]"
    constant: false
attributes: {pooled_shape: bins, spatial_scale: spatial_scale}
sweeps:
  proposals:
    let: {boxes: cells}
    cost: "batch * channels * height * width + regions * (300 + side * side * (30 + 2 * channels))"
    ladder: false
    cases: 16
    layers:
      many_regions: {regions: 263, side: 2}
