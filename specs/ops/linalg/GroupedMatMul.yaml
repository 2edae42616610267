op: GroupedMatMul
use: [options]
axes:
  index_dtype: {values: [int64, int32], form: true}
  transB: [0, 1]
  biased: [false, true]
  # Rows, selections, terms and columns.
  size: {values: {plain: [3, 2, 4, 5], square: [4, 1, 3, 3], empty: [0, 2, 4, 5]}, once: [empty], form: true}
inputs:
  input: {shape: "size[::2]"}
  weights: {shape: "[3, *(reversed(size[2:]) if transB else size[2:])]", constant: true}
  group_indices:
    shape: "size[:2]"
    value: "[(2 * i + i // 3) % 3 for i in range(size[0] * size[1])]"
    dtype: index_dtype
    constant: false
  bias: {shape: "[3, size[3]]", when: biased, constant: true}
attributes: {transB: transB}
traits:
  has_bias: "bias is not None"
glossary:
  has_bias: a bias is given
invalid:
  inner_sizes_match:
    inputs: {weights: {shape: [3, 2, 5]}}
    says: Given `input` of shape `[M, K]`, `weights` of shape `[G, K, N]` when `transB` is zero
sizes:
  rows: {measure: "input.shape[0]", counts: rows, most: 140}
  terms: {measure: "input.shape[1]", counts: terms in each sum, usual: 4, most: 600}
  columns: {measure: "outputs[0].shape[-1]", counts: columns, usual: 5, most: 600}
  groups: {measure: "weights.shape[0]", counts: groups, most: 300}
sweeps:
  blocks:
    sizes: {terms: {}, columns: {}, rows: {}, groups: {}}
    cross: {dtype: [float32, float16], transB: all, biased: all, index_dtype: all}
    choices: {selections: [2, 1, 8], constants: [true, false]}
    let: {size: "[rows, selections, terms, columns]"}
    inputs:
      weights: {shape: "[groups, columns, terms] if transB else [groups, terms, columns]", constant: constants}
      group_indices: {value: null}
      bias: {shape: "[groups, columns]", constant: constants}
    patterns: {group_indices: "pattern('indices', groups)"}
    cost: "terms * columns * (groups + rows * selections)"
