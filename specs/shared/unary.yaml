# One tensor, element by element.
use: [tensor, values]
axes:
  # Odd numbers of elements, so that every vector loop has a tail.
  size:
    values: {matrix: [5, 7], image: [3, 3, 3, 5], scalar: [], short: [3], deep: [2, 1, 3, 2, 2], empty: [0, 3]}
    once: [scalar, short, deep, empty]
    form: true
  contents: {values: [mixed, halves, large, tiny, special], form: true}
inputs:
  first: {shape: size, data: contents}
traits:
  tiny_values: "0 < inputs[0].peak < 1 / 8"
  long: "inputs[0].size >= 64"
glossary:
  tiny_values: all values are below 1/8 in size
  long: the input has 64 elements or more
