format: 1
axes:
  opset: {values: [13], form: true}
  mode: [DCR, CRD]
let:
  blocksize: 2
attributes:
  blocksize: blocksize
  mode: mode
