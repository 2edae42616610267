# An operator that only moves elements. Kernels go by a type's width, so few types meet each option.
use: [tensor]
axes:
  dtype:
    values: onnx
    once: [int8, int16, int32, uint16, uint32, uint64, float64, bfloat16]
    form: true
  contents: {values: [distinct, special], once: [special], form: true}
traits:
  finite: "inputs[0].finite"
  empty_output: "0 in outputs[0].shape"
glossary:
  finite: the first input holds no NaN or infinity
  empty_output: the first output has no elements
