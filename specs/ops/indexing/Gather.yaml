op: Gather
use: [indexed, along]
axes:
  length: {values: [4, 1], form: true}
  picks: {values: {vector: [3], scalar: [], matrix: [2, 3], single: [1], none: [0]}, rare: [none], form: true}
let:
  chosen: "[(3 * i + i // 3 + 3) % length - (length if backward and i % 2 == 0 else 0) for i in range(prod(picks))]"
inputs:
  data: {shape: dims, data: contents}
  indices: {shape: picks, value: chosen, dtype: index_dtype, constant: constants}
invalid:
  indices_in_range: {set: {chosen: [0, 4, 1]}}
