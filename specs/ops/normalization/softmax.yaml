use: [tensor, values, along, reduce_lines, reduce_shapes, folding]
axes:
  contents: {values: [mixed, large, lowest, repeated], form: true}
inputs:
  input: {shape: dims, data: contents}
traits:
  flattens: "resolved.terms != _length"
glossary:
  flattens: before opset 13, the axes behind the given one add to its length
sweeps:
  strided: {cross: {opset: [13, 11]}}
ops:
  Hardmax:
    use: [reduce_extremes]
    sweeps:
      rows: &ties {cross: {contents: [mixed, repeated]}}
      strided: *ties
  LogSoftmax:
    use: [reduce_logits, softmax_layers]
  Softmax:
    # Attention masks its scores with minus infinity.
    ordinary: {input: [minus_infinity]}
    use: [reduce_logits, softmax_layers]
    sweeps:
      rows:
        cases: 12
        layers:
          count_beyond_float16: {dtype: float16, frame: vector, length: 70001, patterns: {input: equal=0.7}}
