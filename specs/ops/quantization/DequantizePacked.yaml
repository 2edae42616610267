# The formats that need a codebook of vectors, and tq1_0, nvfp4, q1_0, q2_0 and iq4_xs, are left out.
op: DequantizePacked
use: [options]
axes:
  layout:
    values:
      q4_0: {elements: 32, bytes: 18}
      q4_1: {elements: 32, bytes: 20}
      q5_0: {elements: 32, bytes: 22}
      q5_1: {elements: 32, bytes: 24}
      q8_0: {elements: 32, bytes: 34}
      q8_1: {elements: 32, bytes: 36}
      q2_k: {elements: 256, bytes: 84}
      q3_k: {elements: 256, bytes: 110}
      q4_k: {elements: 256, bytes: 144}
      q5_k: {elements: 256, bytes: 176}
      q6_k: {elements: 256, bytes: 210}
      q8_k: {elements: 256, bytes: 292}
      iq4_nl: {elements: 32, bytes: 18}
      tq2_0: {elements: 256, bytes: 66}
      mxfp4: {elements: 32, bytes: 17}
    form: true
  rows: {values: {vector: [], matrix: [2], empty: [0]}, once: [empty], form: true}
  made: {values: [float32, float16, bfloat16, float64], once: [float16, bfloat16, float64], form: true}
let:
  # The high bytes of the scales, which must stay finite.
  high: "[0] if layout == 'mxfp4' else [1, 3] if elements == 32 or layout in ['q4_k', 'q5_k', 'q8_k'] else [bytes - 3, bytes - 1]"
inputs:
  x:
    value: >-
      [(125 if layout == 'mxfp4' else 48) + i // bytes if i % bytes in high else (73 * i * i + 41 * i + 7) % 251
       for i in range(prod(rows) * bytes)]
    constant: false
attributes:
  format: "'gguf:' + layout"
  output_dtype: made
  shape: "[*rows, elements]"
invalid:
  bytes_match_shape:
    attributes: {shape: [64]}
    says: the input length must be `product(shape[:-1]) * (shape[-1] / B) * S`.
sizes:
  blocks: {measure: "prod(y.shape[:-1])", counts: blocks, usual: 2, most: 12}
sweeps:
  rows:
    sizes: {blocks: {}}
    cross: {layout: all}
    let: {rows: "[blocks]"}
    cases: 2
    open_cases: 0
