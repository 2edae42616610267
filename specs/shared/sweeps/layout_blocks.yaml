# DepthToSpace and SpaceToDepth are transposes of six axes, with fast paths for small blocks.
use: [moving_widths]
sizes:
  columns: {measure: "min(input.shape[3], output.shape[3])", counts: blocks in a row, most: 280}
  rows: {measure: "min(input.shape[2], output.shape[2])", counts: rows of blocks, usual: 2, most: 70}
  channels: {measure: "min(input.shape[1], output.shape[1])", counts: channels on the side with fewer, usual: 2, most: 280}
sweeps:
  sizes:
    sizes: {columns: {}, channels: {}, rows: {}}
    cross: {batch: [1, 2]}
    choices:
      blocksize: [2, 3, 4, 8]
    let: {depth: channels, blocks: "[rows, columns]"}
    cost: "2 * batch * channels * rows * columns * blocksize ** 2"
    cases: 16
    open_cases: 4
    rerun_cases: 1
