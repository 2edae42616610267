# An operator whose second input holds indices.
use: [moving]
axes:
  index_dtype: {values: onnx, of: indices, usual: int64, form: true}
  backward: {values: [false, true], form: true}
  constants: {values: [false, true], form: true}
traits:
  index_dtype: "indices.dtype"
  negative_indices: "indices.min < 0"
  index_rank: "len(indices.shape)"
  constant_indices: "indices.constant"
glossary:
  index_dtype: the dtype of the indices
  negative_indices: an index counts from the back
  index_rank: the number of axes of the indices
  constant_indices: the indices are an initializer
