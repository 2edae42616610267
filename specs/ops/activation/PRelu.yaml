op: PRelu
use: [binary]
axes:
  pairing:
    values:
      channel: {left: [2, 3, 4, 5], right: [3, 1, 1]}
      same: {left: [5, 7], right: [5, 7]}
      scalar: {left: [5, 7], right: []}
      # As long as the channel axis, but it lies along the last one.
      row: {left: [2, 3, 2, 3], right: [3]}
      column: {left: [5, 7], right: [5, 1]}
      empty: {left: [0, 3], right: [3]}
    once: [column, empty]
    form: true
  constant: {values: [true, false], form: true}
let: {right_data: "'small'"}
traits:
  first_broadcasts: null
  all_broadcast: null
  slope_rank: "len(slope.shape)"
glossary:
  slope_rank: the number of axes of the slope
invalid:
  broadcasts_to_input: {set: {left: [1, 3], right: [2, 3]}}
