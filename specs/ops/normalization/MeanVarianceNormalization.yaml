op: MeanVarianceNormalization
use: [options, reduce_plane_variances]
axes:
  over: {per_channel: [0, 2, 3], per_plane: [2, 3], per_item: [1, 2, 3], channels: [1], last: [-1], all: [0, 1, 2, 3]}
  size: {values: {plain: [2, 3, 4, 5], single: [1, 4, 1, 17]}, form: true}
  epsilon: [1.0e-9, 0.5]
inputs:
  X: {shape: size, data: distinct}
attributes: {axes: over, epsilon: epsilon}
traits:
  usual_axes: "resolved.axes == [0, 2, 3]"
  over_batch: "0 in resolved.axes"
  over_channels: "1 in resolved.axes"
  negative_axes: "min(axes) < 0"
glossary:
  usual_axes: the statistics are per channel
  over_batch: the axes include the batch
  over_channels: the axes include the channels
  negative_axes: an axis counts from the back
sweeps:
  planes:
    cross: {over: all}
    let: &images {spatial: 2, size: "[batch, channels, *plane]", walked: over}
  plane_values:
    let: *images
    # Without a spread, or with one below 1e-9, the formula and the function of ONNX disagree.
    values: {spreads: {X: [offset=300, offset=20000, thousands, square_limit]}}
    # Only on zeros do they agree, and there epsilon keeps the result finite.
    layers:
      zeros: {opset: 13, patterns: {X: equal=0}}
      zeros_in_vectors: {opset: 13, cells: 67, patterns: {X: equal=0}}
  huge_values: {let: *images, values: {huge: {X: [offset=-1e6]}}}
