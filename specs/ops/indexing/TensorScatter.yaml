op: TensorScatter
use: [moving, options]
axes:
  layout:
    values:
      heads: {before: [2], after: [3], counted: -2}
      positive: {before: [2], after: [3], counted: 2}
      early: {before: [], after: [2, 3], counted: 1}
      last: {before: [2], after: [], counted: -1}
    form: true
  mode: {values: [linear, circular], form: true}
  starts: {absent: null, ragged: [1, 3], wrapping: [4, 7]}
  length: {values: [2, 1], form: true}
require: ["mode == 'circular' or starts is None or max(starts) + length <= 5"]
inputs:
  past_cache: {shape: "[2, *before, 5, *after]", data: contents}
  update: {shape: "[2, *before, length, *after]", data: contents}
  write_indices: {value: starts, when: "starts is not None", constant: false}
attributes: {axis: counted, mode: mode}
traits:
  has_indices: "write_indices is not None"
  wraps: "resolved.wraps"
glossary:
  has_indices: write_indices is given
  wraps: the update goes round the end of the cache
invalid:
  mode_known: {attributes: {mode: "'wrap'"}}
  axis_is_not_batch: {attributes: {axis: 0}}
