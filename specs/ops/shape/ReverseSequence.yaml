op: ReverseSequence
use: [moving, options, moving_widths]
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
  length_per_item:
    set: {lengths: [1, 2]}
    says: It has shape `[batch_size]`.
sizes:
  steps: {measure: "input.shape[time_axis]", counts: time steps, usual: 4, most: 1100}
  batch: {measure: "input.shape[batch_axis]", counts: sequences, most: 70}
  width: {measure: "prod(input.shape[2:])", counts: elements in each step, usual: 2, most: 280}
sweeps:
  sizes:
    sizes: {steps: {}, width: {}, batch: {}}
    cross: {dtype: [float32, float16, int64, uint8], batch_axis: all, constants: all}
    choices: {longest: 2}
    let:
      lengths: "[steps - (i + longest) * (steps // 3 + 1) % steps for i in range(batch)]"
    inputs:
      input: {shape: "([steps, batch] if batch_axis else [batch, steps]) + [width] * (width > 1)"}
    limit: 50000
    ladder: false
    cases: 14
    layers:
      speech_backward_lstm: {steps: 150, batch: 4, width: 80}
      speech_samples: {steps: 48000, batch: 2, width: 1, batch_axis: 0}
