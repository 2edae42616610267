op: MelWeightMatrix
use: [options]
axes:
  edge_dtype: {values: [float32, float64], form: true}
  made: {values: [float32, float64, float16], form: true}
  bands: {values: [3, 8], form: true}
  length: {values: [32, 15], form: true}
  edges: {whole: [0, 4000], inner: [300, 3400]}
inputs:
  num_mel_bins: {value: bands, constant: false}
  dft_length: {value: length, constant: false}
  sample_rate: {value: 8000, constant: false}
  lower_edge_hertz: {value: "edges[0]", dtype: edge_dtype, constant: false}
  upper_edge_hertz: {value: "edges[1]", dtype: edge_dtype, constant: false}
attributes: {output_datatype: made}
traits:
  edge_dtype: "lower_edge_hertz.dtype"
  odd_length: "dft_length.max % 2 == 1"
  from_zero: "lower_edge_hertz.max == 0"
glossary:
  edge_dtype: the dtype of the two edges
  odd_length: dft_length is odd
  from_zero: the lower edge is 0
sizes:
  mel_bins: {measure: num_mel_bins.max, counts: mel bins, most: 128, also: [80]}
  points: {measure: dft_length.max, counts: points in the transform, usual: 512, least: 32, most: 2048, also: [400]}
sweeps:
  banks:
    sizes: {mel_bins: {}, points: {}}
    cross: {edges: all}
    choices: {rate: [16000, 8000]}
    let: {bands: mel_bins, length: points}
    inputs:
      sample_rate: {value: rate}
    cases: 4
    open_cases: 0
