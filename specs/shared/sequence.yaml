# An operator whose first input is a sequence of `count` tensors of the `shapes`.
use: [nested]
smoke: [boundary, count]
axes:
  dtype:
    values: onnx
    once: [int32, uint8, float16, float64, int8, bool, int16, uint16, uint32, uint64]
    form: true
  count: {values: [3, 1, 0], form: true}
  tensors:
    values:
      alike: [[2, 3], [2, 3], [2, 3]]
      ragged: [[2, 3], [1, 3], [4, 3]]
      scalars: [[], [], []]
      ranks: [[2, 3], [4], []]
      empty: [[2, 3], [0, 3], [1, 3]]
    once: [scalars, ranks, empty]
    form: true
let:
  shapes: "[tensors[n % 3] for n in range(count)]"
random:
  count: {low: 0, high: 12}
inputs:
  first: {shape: shapes, data: distinct}
traits:
  dtype: "inputs[0].dtype"
  rank: "len(inputs[0].shapes[0]) if inputs[0].shapes else 0"
  empty_sequence: "len(inputs[0].shapes) == 0"
  ragged: "any(s != inputs[0].shapes[0] for s in inputs[0].shapes)"
  empty_tensor: "any(0 in s for s in inputs[0].shapes)"
glossary:
  empty_sequence: the input sequence has no tensors
  ragged: its tensors differ in shape
  empty_tensor: one of its tensors has no elements
