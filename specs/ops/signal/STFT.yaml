op: STFT
use: [options]
axes:
  kind:
    values: {onesided: {parts: 1, onesided: 1}, real: {parts: 1, onesided: 0}, complex: {parts: 2, onesided: 0}}
    form: true
  frame: {values: [8, 5], form: true}
  step: [2, 1, 9]
  framing: {values: [window, length, both, neither], form: true}
  batch: {values: [1, 2], form: true}
  index_dtype: {values: [int64, int32], form: true}
  constants: {values: [true, false], form: true}
inputs:
  signal: {shape: "[batch, frame if framing == 'neither' else 2 * frame + 5, parts]"}
  frame_step: {value: step, dtype: index_dtype, constant: constants}
  window: {shape: "[frame]", data: positive, constant: constants, when: "framing in ['window', 'both']"}
  frame_length: {value: frame, dtype: index_dtype, constant: constants, when: "framing in ['length', 'both']"}
attributes: {onesided: onesided}
traits:
  complex_input: "signal.shape[2] == 2"
  has_window: "window is not None"
  has_length: "frame_length is not None"
  odd_length: "resolved.length % 2 == 1"
  several_frames: "output.shape[1] > 1"
  batched: "signal.shape[0] > 1"
  index_dtype: "frame_step.dtype"
  constant_step: "frame_step.constant"
glossary:
  complex_input: the signal is complex
  has_window: a window is given
  has_length: frame_length is given
  odd_length: the frame's length is odd
  several_frames: more than one frame fits
  batched: the batch has several items
  index_dtype: the dtype of frame_step
  constant_step: only the signal is fed at run time
invalid:
  window_matches_frame:
    pick: {framing: both}
    inputs: {window: {shape: [4]}}
    says: When both `window` and `frame_length` are provided, the length of the `window` tensor must equal `frame_length`.
sizes:
  points: {measure: "resolved.length", counts: points in a frame, usual: 8, least: 2, most: 1031, also: [400, 512]}
  frames: {measure: "output.shape[1]", counts: frames, most: 263}
sweeps:
  frames:
    sizes: {points: {}, frames: {}}
    cross: {dtype: [float32, float64], kind: all, framing: [window, length, both], batch: all, constants: all}
    choices: {overlap: [4, 2, 1]}
    let: {frame: points, step: "max(1, points // overlap)"}
    inputs:
      signal: {shape: "[batch, frame + (frames - 1) * step + step // 2, parts]"}
    limit: 8192
    layers:
      speech_front_end: {points: 400, frames: 32, step: 160, framing: both}
