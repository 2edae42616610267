op: OneHot
use: [options, moving_types, folding]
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
  axis_in_range:
    attributes: {axis: 3}
    says: Accepted range is [-r-1, r] where r = rank(indices).
  two_values:
    set: {levels: [0, 1, 2]}
    says: Rank 1 tensor containing exactly two elements, in the format [off_value, on_value]
sizes:
  classes: {measure: "int(depth.max)", counts: classes, usual: 4, most: 70001}
  lookups: {measure: indices.size, counts: indices, usual: 6, most: 1100}
sweeps:
  sizes:
    sizes: {classes: {}, lookups: {}}
    cross: {dtype: [float32, int64], place: all, levels: all, constants: all}
    choices:
      spread: [indices, backward_indices]
      # With more or fewer classes than indices, some lie outside or some are never hot.
      margin: [0, -2, 3]
      around: {vector: [], batch: [2], images: [2, 1, 3]}
      types:
        wide: {index_dtype: int64, depth_dtype: int64}
        narrow: {index_dtype: int32, depth_dtype: int32}
        floats: {index_dtype: float32, depth_dtype: float32}
    let: {size: "[*around, lookups]"}
    inputs:
      indices: {value: null}
      depth: {value: "[max(1, classes + margin)]"}
    patterns: {indices: "pattern(spread, classes)"}
    cost: "2 * lookups * classes"
    cases: 16
    rerun_cases: 4
  # Levels that arithmetic on a mask would change, and indices and depths at the limits of their types.
  limits:
    let: {classes: 4}
    inputs:
      depth: {value: "[classes]"}
    cases: 0
    open_cases: 0
    rerun_cases: 0
    layers:
      smoothed: {levels: [0.001, 0.9]}
      mask: {levels: [-.inf, 0]}
      far_apart: {levels: [1.0e+30, 1.0e-3]}
      wide_levels: {dtype: int64, levels: [-9007199254740993, 9007199254740995]}
      int32_levels: {dtype: int32, levels: [-2147483648, 2147483647]}
      uint8_levels: {dtype: uint8, levels: [255, 128]}
      beyond_int32: {hot: [4294967297, -4294967295, 2147483648, 2]}
      fractions: {index_dtype: float32, hot: [0.9, 1.5, 2.5, 3.9]}
      fractional_depth: {depth_dtype: float32, classes: 4.7}
      beyond_uint8: {index_dtype: uint8, hot: [255, 0, 128, 43], classes: 300}
      beyond_int8: {index_dtype: int8, hot: [127, 0, -128, -1], classes: 300}
      beyond_float16: {index_dtype: float16, hot: [2048, 0, 2050, 4096], classes: 4100}
      one_class: {hot: [0, -1, 1, 0], classes: 1}
  types:
    pick: {levels: other, hot: negative}
