op: SplitToSequence
use: [nested]
smoke: [boundary, keep, place]
axes:
  dtype:
    values: onnx
    once: [int32, uint8, float16, float64, int8, bool, int16, uint16, uint32, uint64]
    # No other operator takes a sequence of it, and no engine's interface returns one.
    without: [bfloat16]
    form: true
  parts:
    values:
      ones: {length: 3, sizes: null}
      chunks: {length: 6, sizes: 2}
      short_last: {length: 7, sizes: 3}
      listed: {length: 7, sizes: [2, 4, 1]}
      unit_chunks: {length: 3, sizes: 1}
      long_chunk: {length: 3, sizes: 5}
      single: {length: 4, sizes: [4]}
    once: [long_chunk, single]
    form: true
  keep: [1, 0]
  rank: {values: [2, 1, 3], form: true}
  place: [first, last, middle]
  negative: {values: [false, true], form: true}
  split_dtype: {values: [int64, int32], once: [int32], form: true}
  stated: {values: [false, true], form: true}
let:
  at: "0 if place == 'first' else rank - 1 if place == 'last' else 1"
require:
  - "place != 'middle' or rank > 2"
  - "sizes is not None or split_dtype == 'int64' and split_constant"
inputs:
  input: {shape: "[length if a == at else [2, 3, 2][a] for a in range(rank)]", data: distinct}
  split: {value: sizes, dtype: split_dtype, when: "sizes is not None", constant: either}
attributes:
  axis: "at - rank if negative else at"
  keepdims: keep
traits:
  rank: "len(input.shape)"
  split_form: "'absent' if split is None else 'list' if split.shape else 'scalar'"
  uneven: "min(resolved.sizes) != max(resolved.sizes)"
  single_part: "len(resolved.sizes) == 1"
  constant_split: "split is None or split.constant"
  int32_split: "split is not None and split.dtype == 'int32'"
  negative_axis: "resolved.given_axis < 0"
glossary:
  split_form: how the sizes of the parts are given
  uneven: the parts differ in size
  single_part: there is one part
  constant_split: the sizes are not fed at run time
  int32_split: the sizes are int32
  negative_axis: the axis counts from the back
invalid:
  axis_in_range:
    attributes: {axis: 2}
    says: Accepted range is [-rank, rank-1]
  parts_fill_axis:
    pick: {parts: listed}
    set: {sizes: [2, 2, 1]}
    says: the sum of entries in 'split' must be equal to the dimension size of input tensor on 'axis'.
  chunk_positive:
    pick: {parts: chunks}
    set: {sizes: 0}
    says: "'split' must contain only positive numbers."
