op: DFT
use: [options]
axes:
  kind:
    values:
      real: {parts: 1, inverse: 0, onesided: 0}
      complex: {parts: 2, inverse: 0, onesided: 0}
      inverse: {parts: 2, inverse: 1, onesided: 0}
      real_inverse: {parts: 1, inverse: 1, onesided: 0}
      onesided: {parts: 1, inverse: 0, onesided: 1}
      onesided_inverse: {parts: 2, inverse: 1, onesided: 1}
    form: true
  length: {values: [8, 5, 6, 2], form: true}
  resized: {absent: null, padded: 3, doubled: 8, cut: -1}
  place: {values: [default, first, last, negative], form: true}
  rank: {values: [3, 4, 2], usual: 3, once: [2], form: true}
  constants: {values: [true, false], form: true}
let:
  at: "0 if place == 'first' else 1 if place == 'default' and opset < 20 else rank - 2"
  counted: "None if place == 'default' else at - rank if place == 'negative' else at"
require: ["at < rank - 1"]
random:
  length: {low: 2, high: 17}
inputs:
  input: {shape: "[length if a == at else 2 + a % 2 for a in range(rank - 1)] + [parts]"}
  dft_length: {value: "2 * length - 2 + resized % 2 if inverse and onesided else length + resized", dtype: int64, constant: constants, when: "resized is not None"}
  axis: {value: counted, constant: constants, when: "opset >= 20 and place != 'default'"}
attributes:
  axis: "counted if opset < 20 else None"
  inverse: inverse
  onesided: onesided
traits:
  complex_input: "input.shape[-1] == 2"
  has_length: "dft_length is not None"
  padded: "resolved.length > resolved.usual"
  cut: "resolved.length < resolved.usual"
  odd_length: "resolved.length % 2 == 1"
  power_of_two: "resolved.length in [2 ** n for n in range(24)]"
  first_axis: "resolved.axis == 0"
  last_axis: "resolved.axis == rank - 2"
  negative_axis: "resolved.given_axis < 0"
  default_axis: "len(inputs) < 3 and 'axis' not in written"
  constant_inputs: "all(t.constant for t in inputs[1:] if t is not None)"
glossary:
  complex_input: the input is complex
  has_length: dft_length is given
  padded: dft_length is above its default
  cut: dft_length is below its default
  odd_length: the transform's length is odd
  power_of_two: the transform's length is a power of two
  first_axis: the axis is the outermost
  last_axis: the axis is the last one of the signal
  negative_axis: the axis counts from the back
  default_axis: no axis is given
  constant_inputs: neither the length nor the axis is fed at run time
invalid:
  last_axis_is_real_or_complex:
    set: {parts: 3}
    says:
      - "For real input, the following shape is expected: `[signal_dim0][signal_dim1][signal_dim2]...[signal_dimN][1]`. For complex input, the following shape is expected: `[signal_dim0][signal_dim1][signal_dim2]...[signal_dimN][2]`."
      - "For real input, the following shape is expected: [batch_idx][signal_dim1][signal_dim2]...[signal_dimN][1]. For complex input, the following shape is expected: [batch_idx][signal_dim1][signal_dim2]...[signal_dimN][2]."
  onesided_matches_input:
    pick: {kind: onesided}
    set: {parts: 2}
    says: (forward DFT), only real input is supported
sizes:
  points: {measure: "resolved.length", counts: points in the transform, usual: 6, least: 2, most: 2053, also: [400, 512, 1024]}
  signals: {measure: "input.size // input.shape[-1] // input.shape[resolved.axis]", counts: signals, usual: 2, most: 131}
sweeps:
  transforms:
    sizes: {points: {}, signals: {}}
    cross: {dtype: [float32, float64], kind: all, resized: all, place: all, constants: all}
    let: {length: points}
    inputs:
      input: {shape: "[length if a == at else signals if a == 1 - at else 1 for a in range(rank - 1)] + [parts]"}
    limit: 16384
    cases: 12
