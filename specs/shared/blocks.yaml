# DepthToSpace and SpaceToDepth.
axes:
  opset: {values: [11, 13, 28], usual: 13, form: true}
  dtype:
    values: [float32, float16, float64, bfloat16, int8, int16, int32, int64, uint8, uint16, uint32, uint64, bool]
    form: true
  mode: [DCR, CRD]
  blocksize: [2, 3, 1, 4]
  depth: {values: [2, 1, 3], form: true}
  blocks: {values: {uneven: [2, 3], square: [2, 2], single: [1, 1], long: [1, 17]}, form: true}
  batch: {values: [1, 2, 0], rare: [0], form: true}
  contents: {values: [distinct, special], form: true}
  stated: {values: [false, true], form: true}
cross: [opset, mode, blocksize, depth]
random:
  blocks: {low: 1, high: 9, count: 2}
  depth: {low: 1, high: 9}
attributes:
  blocksize: blocksize
  mode: mode
traits:
  integer: "'int' in dtype"
  several_channels: "min(input.shape[1], output.shape[1]) > 1"
  square: "input.shape[2] == input.shape[3]"
  batched: "input.shape[0] > 1"
  finite: "input.finite"
  empty: "input.size == 0"
glossary:
  integer: the dtype is an integer type
  several_channels: the side with fewer channels has more than one
  square: height and width are equal
  batched: the batch has several items
  finite: the input holds no NaN or infinity
  empty: the input has no elements
invalid:
  blocks_divide_input:
    inputs: {input: {shape: [1, 6, 3, 4]}}
    says:
      - Output tensor of [N, C/(blocksize * blocksize), H * blocksize, W * blocksize].
      - Output tensor of [N, C * blocksize * blocksize, H/blocksize, W/blocksize].
  input_is_4d:
    inputs: {input: {shape: [4, 4, 4]}}
    says: Input tensor of [N,C,H,W]
  mode_known:
    attributes: {mode: "'RCD'"}
    says: DCR (default) for depth-column-row order re-arrangement. Use CRD for column-row-depth order.
