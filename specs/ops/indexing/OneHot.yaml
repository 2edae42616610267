op: OneHot
use: [options]
axes:
  dtype: {values: onnx, of: values, once: [int8, int16, uint8, uint16, uint32, uint64, float64, bfloat16, bool], form: true}
  index_dtype:
    values: onnx
    usual: int64
    once: [int8, int16, uint8, uint16, uint32, uint64, float16, float64]
    form: true
  depth_form:
    values:
      scalar: {depth_dtype: int64, depth_shape: []}
      vector: {depth_dtype: int64, depth_shape: [1]}
      int32: {depth_dtype: int32, depth_shape: []}
      float: {depth_dtype: float32, depth_shape: []}
    form: true
  size: {values: {matrix: [2, 3], vector: [5], empty: [0]}, once: [empty], form: true}
  place: [last, first, second, before_last]
  hot: {values: {plain: [2, 0, 3, 1], negative: [-1, 2, -4, 0], outside: [4, 1, -5, 7]}, form: true}
  levels: {values: {unit: [0, 1], other: [5, 2]}, form: true}
  constants: {values: [true, false], form: true}
require:
  - "'uint' not in index_dtype or min(hot) >= 0"
  - "dtype != 'bool' or max(levels) < 2"
inputs:
  indices: {shape: size, value: "[hot[i % 4] for i in range(prod(size))]", dtype: index_dtype, constant: false}
  depth: {shape: depth_shape, value: [4], dtype: depth_dtype, constant: constants}
  values: {value: levels, constant: constants}
attributes:
  axis: "-1 if place == 'last' else 0 if place == 'first' else 1 if place == 'second' else -2"
traits:
  dtype: "values.dtype"
  index_dtype: "indices.dtype"
  depth_dtype: "depth.dtype"
  scalar_depth: "depth.shape == []"
  negative_indices: "indices.min < 0"
  outside: "indices.max >= depth.max or indices.min < -depth.max"
  unit_values: "values.values == [0, 1]"
  last_axis: "resolved.axis == rank"
  constant_depth: "depth.constant"
glossary:
  dtype: the dtype of the values
  index_dtype: the dtype of the indices
  depth_dtype: the dtype of depth
  scalar_depth: depth has no axis
  negative_indices: an index is below zero
  outside: an index is no class
  unit_values: the values are 0 and 1
  last_axis: the classes are the innermost axis
  constant_depth: depth and values are initializers
invalid:
  axis_in_range: {attributes: {axis: 3}}
  two_values: {set: {levels: [0, 1, 2]}}
