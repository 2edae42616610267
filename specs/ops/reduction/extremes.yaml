use: [tensor, values, along]
axes:
  dtype: {values: onnx, once: [int16, uint16, uint32, uint64, bfloat16], form: true}
  contents: {values: [distinct, repeated, large, lowest], form: true}
inputs:
  first: {shape: dims, data: contents}
traits:
  ties: "resolved.ties"
glossary:
  ties: equal values compete
ops:
  ArgMax: &arg
    axes:
      keepdims: [1, 0]
      select_last_index: [0, 1]
    require: ["opset >= 12 or (contents == 'distinct' and others[0] > 0)"]
    attributes: {keepdims: keepdims, select_last_index: select_last_index}
  ArgMin: *arg
  TopK:
    axes:
      share: [half, one, all]
      largest: [1, 0]
      ordered: {values: [1, 0], form: true}
      constants: {values: [true, false], form: true}
    inputs:
      K: {value: "[1 if share == 'one' else length if share == 'all' else (length + 1) // 2]", constant: constants}
    attributes: {largest: largest, sorted: ordered}
    traits:
      takes_one: "K.max == 1"
      takes_all: "K.max == _length"
      constant_k: "K.constant"
    glossary:
      takes_one: K is 1
      takes_all: K is the length of the axis
      constant_k: K is an initializer
    invalid:
      k_within_axis: {inputs: {K: {value: [5]}}}
