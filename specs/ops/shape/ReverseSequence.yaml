op: ReverseSequence
use: [moving, options]
axes:
  batch_axis: [1, 0]
  lengths: {ragged: [4, 1, 3], full: [4, 4, 4], none: [0, 2, 0]}
  inner: {values: {none: [], vector: [2], matrix: [2, 3]}, form: true}
  constants: {values: [false, true], form: true}
inputs:
  input: {shape: "([4, 3] if batch_axis else [3, 4]) + inner", data: contents}
  sequence_lens: {value: lengths, constant: constants}
attributes: {batch_axis: batch_axis, time_axis: "1 - batch_axis"}
traits:
  ragged: "sequence_lens.min < input.shape[time_axis]"
  zero_length: "sequence_lens.has_zero"
  constant_lengths: "sequence_lens.constant"
glossary:
  ragged: a sequence is shorter than the time axis
  zero_length: a sequence has no step
  constant_lengths: the lengths are an initializer
invalid:
  time_and_batch_differ: {attributes: {batch_axis: 0, time_axis: 0}}
  length_per_item: {set: {lengths: [1, 2]}}
