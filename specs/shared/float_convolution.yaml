# Conv and ConvTranspose.
use: [convolution]
axes:
  opset: {values: [11, 22], usual: 11, form: true}
  dtype: {values: [float32, float16, float64, bfloat16], rare: [float64, bfloat16], form: true}
  bias: [false, true]
  constants: {values: [true, false], form: true}
inputs:
  X: {shape: "[batch, channels, *size]"}
  W: {shape: filter, constant: constants}
  B: {shape: "[maps]", constant: constants, when: bias}
traits:
  _filter: W
  bias: "B is not None"
glossary:
  bias: there is a bias
invalid:
  bias_per_map:
    inputs: {B: {shape: [3], when: true}}
    says: Optional 1D bias to be added to the convolution, has size of M.
