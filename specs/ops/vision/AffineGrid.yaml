op: AffineGrid
use: [options]
axes:
  rank: {values: [2, 3], form: true}
  align_corners: [0, 1]
  cells: {values: {plain: [3, 4, 2], square: [5, 5, 5], unit: [1, 3, 1]}, form: true}
  batch: {values: [2, 1], form: true}
  constants: {values: [true, false], form: true}
require: ["align_corners == 0 or min(cells) > 1"]
random:
  cells: {low: 2, high: 8, count: 3}
inputs:
  theta: {shape: "[batch, rank, rank + 1]"}
  size: {value: "[batch, 3, *cells[:rank]]", constant: constants}
attributes: {align_corners: align_corners}
traits:
  rank: "size.size - 2"
  square: "min(size.values[2:]) == max(size.values[2:])"
  unit_axis: "1 in size.values[2:]"
  batched: "theta.shape[0] > 1"
  constant_size: "size.constant"
glossary:
  rank: the number of spatial axes
  square: the spatial axes are equally long
  unit_axis: a spatial axis has one cell
  batched: the batch has several items
  constant_size: size is an initializer
invalid:
  theta_matches_size:
    inputs: {theta: {shape: [2, 3, 4]}}
    says: input batch of affine matrices with shape (N, 2, 3) for 2D or (N, 3, 4) for 3D
sizes:
  width: {measure: "size.values[-1]", counts: cells along the last axis, usual: 5, least: 2, most: 2053}
  height: {measure: "size.values[-2]", counts: cells along the last axis but one, usual: 4, least: 2, most: 263}
  batch: {measure: "theta.shape[0]", counts: items in the batch, usual: 2, most: 67}
sweeps:
  grids:
    sizes: {width: {}, height: {}, batch: {}}
    cross: {dtype: [float32, float16, float64], rank: all, align_corners: all, constants: all}
    let: {cells: "[3, height, width][-rank:]"}
    cost: "batch * prod(cells) * rank"
    limit: 40000
    ladder: false
    cases: 16
