op: SimplifiedLayerNormalization
declare:
  sources:
    - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/core/graph/contrib_ops/contrib_defs.cc
    - https://github.com/microsoft/onnxruntime/blob/main/onnxruntime/core/providers/cpu/nn/layer_norm_impl.cc
  types:
    T: [float32, float16, float64, bfloat16]
    V: [float32, float16, float64, bfloat16]
    U: [float32, float64]
  attributes:
    axis: {type: int, default: -1, meaning: The axes from this one on are normalised together.}
    epsilon: {type: float, default: 0.00001, meaning: "It is added to the mean square, under the root."}
    stash_type: {type: int, default: 1, meaning: The type of inv_std_var.}
  inputs:
    X: {type: T, meaning: It is divided by its root mean square.}
    scale: {type: V, meaning: It multiplies the normalised values.}
  outputs:
    Y: {type: V}
    inv_std_var: {type: U, optional: true, meaning: One over the root by which each row is divided.}
use: [tensor, along, reduce_variances, rms_norm_layers]
axes:
  # Exporters always write epsilon, and an axis of -1.
  stated: {values: [true, false], form: true}
  negative: {values: [true, false], form: true}
  rank: {values: [1, 2, 3, 4], usual: 3, once: [1], form: true}
  length: {values: [4, 37, 1], once: [1], form: true}
  others: {values: {plain: [3, 2, 3, 2]}, form: true}
  epsilon: [0.00001, 0.5]
  stash: {values: [float32, float64], once: [float64], form: true}
  scale_dtype: {values: {same: null, float16: float16}, once: [float16], form: true}
  statistics: {values: [false, true], form: true}
  constants: {values: [true, false], form: true}
inputs:
  X: {shape: dims}
  scale: {shape: "dims[at:]", dtype: "scale_dtype or dtype", constant: constants}
outputs:
  inv_std_var: {when: statistics, dtype: stash}
attributes: {epsilon: epsilon, stash_type: stash}
traits:
  epsilon_written: "'epsilon' in written"
  has_statistics: "inv_std_var is not None"
  mixed_types: "scale.dtype != dtype"
  constant_scale: "scale.constant"
glossary:
  epsilon_written: the node states its epsilon
  has_statistics: the node returns inv_std_var
  mixed_types: the scale has another dtype than the input
  constant_scale: the scale is an initializer
invalid:
  axis_in_range: null
pinned:
  wider_scale: {depth: standard, pick: {dtype: float16}, set: {scale_dtype: float32}}
sweeps:
  rows:
    cross: {constants: all, statistics: all}
    let: &trailing {walked: "range(at, rank)"}
    rerun_cases: 2
    layers:
      smollm_prefill: {frame: tokens, outer: 37, length: 576, negative: true}
  strided: {cross: {constants: all, statistics: all}, let: *trailing}
  row_values: {cross: {statistics: all}}
  strided_values: null
