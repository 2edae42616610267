op: Where
use: [broadcasting, elementwise_pairs, folding]
axes:
  dtype: {values: onnx, of: X, once: [int8, int16, uint16, uint32, uint64, bfloat16], form: true}
  contents: {values: [distinct, special], form: true}
  follows: {values: [left, right, neither], form: true}
inputs:
  condition: {shape: "left if follows == 'left' else right if follows == 'right' else [2] + [1] * max(len(left), len(right))"}
  X: {shape: left, data: contents}
  Y: {shape: right, data: contents, constant: constant}
traits:
  dtype: "X.dtype"
  has_zero: null
  has_negative: null
  large_values: null
glossary:
  dtype: the dtype of X and Y
sweeps:
  folded:
    cross: {follows: all, pairing: [same, scalar_left, both]}
    inputs: {X: {constant: true}}
  broadcasts:
    cross: {dtype: [float32, int64, bool], follows: all}
    choices: {constant_condition: [false, true]}
    inputs: {condition: {constant: "constant_condition and not constant"}}
    ladder: true
    cases: 16
    open_cases: 6
  types:
    cross: {follows: all}
    let: {contents: edge}
  values:
    along: {X: "[-1]", Y: "[-1]"}
    values:
      magnitudes: {X: [any_magnitude], Y: [any_magnitude]}
      masks: {Y: [minus_inf_rows]}
      powers: {X: [powers], Y: [powers]}
  corners: {cross: {follows: [left, right]}}
  # The condition is the one operand that is large, single or empty.
  conditions:
    cross: {constant: all}
    choices: {turn: 9}
    let:
      shapes: >-
        [[[9, 37], [], []], [[9, 37], [37], [9, 1]], [[], [9, 37], [9, 37]], [[1], [9, 37], []],
         [[9, 1], [9, 37], [9, 37]], [[37], [9, 37], [9, 37]], [[0], [], []], [[0, 1], [3], [1]],
         [[1], [1], [0]]][turn]
      left: "shapes[1]"
      right: "shapes[2]"
    inputs: {condition: {shape: "shapes[0]"}}
    cases: 1
    open_cases: 0
    rerun_cases: 0
    layers:
      gpt2_causal_mask: {shapes: [[1, 1, 33, 128], [1, 12, 33, 128], []], constant: true}
      bert_padding_mask: {shapes: [[2, 1, 1, 128], [], [2, 12, 8, 128]]}
