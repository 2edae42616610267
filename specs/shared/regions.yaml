# Regions of interest in an image of 6 by 8 cells. `boxes` are x1, y1, x2, y2 in those cells.
use: [options]
axes:
  bins: {values: {uneven: [2, 3], single: [1, 1], fine: [4, 2]}, form: true}
  spatial_scale: [1.0, 0.25]
  batch: {values: [2, 1], form: true}
  contents: {values: [distinct, negative], form: true}
inputs:
  X: {shape: "[batch, 2, 6, 8]", data: contents}
traits:
  batched: "X.shape[0] > 1"
  all_negative: "X.max < 0"
  no_regions: "rois.size == 0"
glossary:
  batched: the batch has several items
  all_negative: every input is below zero
  no_regions: there is no region
