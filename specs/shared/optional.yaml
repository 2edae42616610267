# An operator whose input is, or becomes, an optional that holds a tensor, a sequence or nothing.
use: [nested]
smoke: [boundary, element, filled]
axes:
  dtype:
    values: [float32, int64, int32, uint8, float16, float64, int8, bool, int16, uint16, uint32, uint64]
    once: [int32, uint8, float16, float64, int8, bool, int16, uint16, uint32, uint64]
    form: true
  element:
    values:
      tensor: {inner: [], sizes: [2, 3]}
      sequence: {inner: [sequence], sizes: [[2, 3], [1, 3]]}
      scalar: {inner: [], sizes: []}
      empty_tensor: {inner: [], sizes: [0, 3]}
      empty_sequence: {inner: [sequence], sizes: []}
    once: [scalar, empty_tensor]
    form: true
  filled: [true, false]
require: ["filled or element in ['tensor', 'sequence']"]
traits:
  _value: "inputs[0] if inputs else outputs[0]"
  dtype: "_value.dtype"
  rank: "len(_value.shapes[0]) if _value.shapes else 0"
  of_sequence: "_value.sequence"
  absent: "len(inputs) == 0 or _value.absent"
  no_elements: "not absent and _value.size == 0"
glossary:
  of_sequence: the element is a sequence
  absent: there is no element
  no_elements: the element is an empty tensor or an empty sequence
