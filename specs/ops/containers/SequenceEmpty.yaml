# An engine's interface does not tell the type of an empty sequence. SequenceInsert has cases that
# put a tensor into one.
op: SequenceEmpty
use: [nested]
smoke: [boundary, stated]
axes:
  dtype:
    values: onnx
    once: [int32, uint8, float64, int8, bool, int16, uint16, uint32, uint64]
    form: true
  stated: {values: [true, false], form: true}
attributes: {dtype: dtype}
defaults: {dtype: 1}
