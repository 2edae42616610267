# QuantizeLinear and DequantizeLinear walk runs of elements that share a scale.
sizes:
  inner: {measure: "x.shape[-1]", counts: elements along the last axis, usual: 6, most: 40001}
  channels: {measure: "x.shape[-2]", counts: channels, usual: 4, most: 2053}
  outer: {measure: "prod(x.shape[:-2])", counts: planes, usual: 2, most: 33}
sweeps:
  runs:
    sizes: {inner: {}, channels: {}, outer: {}}
    cross: {granularity: [tensor, axis, block, ragged_block], place: [second, last, first], scales: all, offset: all, constants: all}
    choices: {block_length: [32, 16, 128], turn: [0, 1]}
    let:
      size: "[outer, channels, inner]"
      block: "block_length if granularity == 'block' else block_length + 3 if granularity == 'ragged_block' else 0"
      factors: "[scales[(i + i // 4 + turn) % 4] for i in range(prod(grid))]"
      zeros: "[middle + [-1, 1, 0][(i + turn) % 3] if offset == 'shifted' else 0 for i in range(prod(grid))]"
    require: ["prod(grid) <= 2100"]
    cases: 24
    rerun_cases: 4
    open_cases: 4
  # Types of four bits share a byte, so an odd count leaves half of one.
  narrow_types:
    sizes: {inner: {most: 263}, channels: {most: 37}}
    cross: {granularity: [tensor, axis, block, ragged_block], place: [second, last], offset: all}
    pick: {opset: 21}
    let:
      size: "[1, channels, inner]"
      block: "32 if granularity == 'block' else 19 if granularity == 'ragged_block' else 0"
    ladder: false
    cases: 24
    rerun_cases: 0
    open_cases: 0
