op: SequenceConstruct
use: [sequence]
axes:
  count: {values: [3, 1, 9], once: [9], form: true}
random:
  count: {low: 1, high: 12}
inputs:
  first: {shape: shapes, data: distinct, constant: either}
traits:
  empty_sequence: null
  single: "len(inputs) == 1"
  ragged: "any(t.shape != inputs[0].shape for t in inputs)"
  empty_tensor: "any(t.size == 0 for t in inputs)"
  constants: "any(t.constant for t in inputs)"
glossary:
  single: there is one input
  ragged: the inputs differ in shape
  empty_tensor: an input has no elements
  constants: an input is a constant
