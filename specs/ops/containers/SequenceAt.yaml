op: SequenceAt
use: [sequence_position, sequence_runs]
axes:
  count: {values: [3, 1], form: true}
let: {highest: "count - 1"}
sweeps:
  runs:
    cross: {position_constant: all}
    pick: {position_constant: false}
