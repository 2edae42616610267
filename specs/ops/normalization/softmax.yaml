use: [tensor, values, along]
axes:
  contents: {values: [mixed, large, lowest, repeated], form: true}
inputs:
  input: {shape: dims, data: contents}
traits:
  flattens: "resolved.terms != _length"
glossary:
  flattens: before opset 13, the axes behind the given one add to its length
ops:
  Hardmax:
  LogSoftmax:
  Softmax:
