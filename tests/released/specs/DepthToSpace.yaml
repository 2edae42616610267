format: 1
op: DepthToSpace
use: [blocks]
axes:
  width: {values: {narrow: 1, wide: 2}, form: true}
require: ["width > 0"]
random:
  width: {low: 1, high: 4}
inputs:
  input: {shape: "[1, 2 * blocksize ** 2, 1, width]", data: distinct}
traits:
  one_column: "input.shape[3] == 1"
glossary:
  one_column: the input is one cell wide
invalid:
  blocksize_positive: {attributes: {blocksize: 0}}
pinned:
  upscaler: {pick: {mode: CRD}, set: {width: 3}, porting: The last layer of an upscaler}
