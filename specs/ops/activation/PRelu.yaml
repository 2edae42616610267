op: PRelu
use: [binary, elementwise_binary]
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
  constant_first: null
  slope_rank: "len(slope.shape)"
glossary:
  slope_rank: the number of axes of the slope
invalid:
  broadcasts_to_input:
    set: {left: [1, 3], right: [2, 3]}
    says: tensor slope should be unidirectional broadcastable to input tensor X
# Only the slope is broadcast.
sweeps:
  broadcasts:
    choices:
      way:
        channel: {large: [batch, rows, 2, columns], small: [rows, 1, 1]}
        sequence: {large: [batch, rows, columns], small: [1, rows, 1]}
        same: {large: [rows, columns], small: [rows, columns]}
        single: {large: [batch, rows, columns], small: [1]}
        row: {large: [batch, rows, columns], small: [columns]}
        plane: {large: [batch, rows, 2, columns], small: [2, columns]}
    let: {swapped: false}
    ladder: true
    cases: 12
    layers:
      gate_for_each_image: null
      arcface_stage3: {left: [1, 256, 14, 14], right: [256, 1, 1]}
  types: {choices: {swapped: [false]}}
  open_broadcast: {choices: {swapped: [false]}, pick: {constant: false}}
  values:
    values: {powers: {first: [powers]}, ends: {first: [ends]}, infinite_slope: {second: [inf_first]}}
  corners:
    choices: {turn: 8}
    let:
      left: "[[0], [2, 0, 3], [3, 0], [], [1], [19], [2, 19], [2, 3, 2, 1, 2, 3]][turn]"
      right: "[[], [3], [3, 1], [], [1], [19], [1, 1], [3, 1, 1, 2, 1]][turn]"
