op: Expand
use: [moving]
axes:
  change:
    values:
      columns: {size: [3, 1], wanted: [3, 4]}
      rows: {size: [1, 4], wanted: [3, 4]}
      more_axes: {size: [3, 1], wanted: [2, 3, 4]}
      ones_kept: {size: [3, 1], wanted: [2, 1, 4]}
      fewer_axes: {size: [2, 3, 1], wanted: [4]}
      apart: {size: [1, 3, 1, 2], wanted: [2, 3, 4, 2]}
      unchanged: {size: [2, 3], wanted: []}
      scalar: {size: [], wanted: [2, 3]}
      emptied: {size: [1, 3], wanted: [0, 3]}
      empty: {size: [0, 1], wanted: [1, 3]}
    form: true
  constants: {values: [true, false], form: true}
inputs:
  input: {shape: size, data: contents}
  shape: {value: wanted, constant: constants}
traits:
  adds_axes: "shape.size > rank"
  short_shape: "shape.size < rank"
  beyond_shape: "output.shape != shape.values"
  constant_shape: "shape.constant"
glossary:
  adds_axes: shape has more axes than the input
  short_shape: shape has fewer axes than the input
  beyond_shape: the output's shape is not the given one
  constant_shape: shape is an initializer
invalid:
  shapes_broadcast: {set: {wanted: [2, 4]}}
