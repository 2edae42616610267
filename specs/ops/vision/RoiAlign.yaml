op: RoiAlign
use: [regions, region_sizes, roi_align_layers]
axes:
  mode: [avg, max]
  transform: [half_pixel, output_half_pixel]
  sampling_ratio: [0, 1, 2]
  boxes:
    values:
      inside: [[1, 0.5, 6.5, 4.75], [2.25, 1, 5, 5]]
      whole: [[0, 0, 8, 6], [0, 1, 7, 5]]
      outside: [[-2.75, -0.5, 3, 3], [5.25, 3, 10, 8.75]]
      small: [[2, 2.25, 2.5, 2.5], [4.25, 1, 4.75, 4]]
      none: []
    once: [none]
    form: true
cross: [mode, transform, sampling_ratio, boxes]
inputs:
  rois: {shape: "[len(boxes), 4]", value: "[n / spatial_scale for box in boxes for n in box]", constant: false}
  batch_indices: {value: "[(i + 1) % batch for i in range(len(boxes))]", constant: false}
attributes:
  coordinate_transformation_mode: transform
  mode: mode
  output_height: "bins[0]"
  output_width: "bins[1]"
  sampling_ratio: sampling_ratio
  spatial_scale: spatial_scale
defaults:
  coordinate_transformation_mode: "'output_half_pixel'"
traits:
  outside: "resolved.outside"
  small_region: "resolved.small"
glossary:
  outside: a sample is beyond the outermost cells
  small_region: a region is less than a cell high or wide
invalid:
  mode_known:
    attributes: {mode: "'min'"}
    says: "Two modes are supported: 'avg' and 'max'."
sweeps:
  proposals:
    cross: {mode: all, transform: all, sampling_ratio: all}
    let:
      boxes: "[[x1 + 0.25, y1 + 0.5, x2 + 0.375, y2 + 0.625] for x1, y1, x2, y2 in cells]"
      samples: "(side * sampling_ratio) ** 2 or (side + width / 3) * (side + height / 3)"
    cost: "batch * channels * height * width + regions * (300 + channels * (side * side + samples / 2))"
    cases: 16
