op: MaxRoiPool
use: [regions]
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
invalid:
  output_size_positive: {attributes: {pooled_shape: [0, 2]}}
