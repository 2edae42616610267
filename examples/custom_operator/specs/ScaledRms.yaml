# Each row of X, divided by its root mean square, and times an optional scale.
op: com.example.ScaledRms
declare:
  types: {T: [float32, float16]}
  inputs:
    X: {type: T}
    scale: {type: T, optional: true, meaning: one factor for each column}
  attributes:
    epsilon: {type: float, default: 1.0e-5, meaning: is added to the mean of the squares}
  outputs:
    Y: {type: T}
axes:
  dtype: {values: [float32, float16], form: true}
  rank: {values: [1, 2, 3], form: true}
  scaled: [false, true]
  epsilon: [1.0e-5, 0.5]
let: {width: 5}
inputs:
  X: {shape: "[*[2, 3][:rank - 1], width]"}
  scale: {shape: "[width]", when: scaled}
attributes: {epsilon: epsilon}
traits: {scaled: "scale is not None"}
glossary: {scaled: there is a scale}
invalid:
  scale_per_column: {inputs: {scale: {shape: [4], when: true}}}
sizes:
  width: {measure: "X.shape[-1]", counts: columns, usual: 5}
sweeps:
  long_rows: {sizes: {width: {}}, cross: {scaled: all}}
