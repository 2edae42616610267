# The shapes of two operands. Engines have a loop for each way of broadcasting, and for each side.
use: [elementwise]
sizes:
  columns: {measure: "outputs[0].shape[-1]", counts: elements along the output's last axis, usual: 5, most: 4100}
  rows: {measure: "prod(outputs[0].shape[:-1])", counts: rows of the output, most: 1031}
sweeps:
  sizes: null
  broadcasts:
    # A size of 1 would turn one way into another.
    sizes: {columns: {usual: 37, least: 2}, rows: {least: 2}}
    cross: {constant: all}
    choices:
      # One choice, so that each way gets a case on each side.
      way:
        same: {large: [batch, rows, columns], small: [batch, rows, columns], swapped: false}
        scalar: &scalar {large: [rows, columns], small: [], swapped: false}
        row: &row {large: [batch, rows, columns], small: [columns], swapped: false}
        column: &column {large: [batch, rows, columns], small: [batch, rows, 1], swapped: false}
        channel: &channel {large: [batch, rows, 2, columns], small: [rows, 1, 1], swapped: false}
        gate: &gate {large: [batch, rows, 2, columns], small: [batch, rows, 1, 1], swapped: false}
        plane: &plane {large: [batch, rows, 2, columns], small: [batch, 1, 2, columns], swapped: false}
        stack: &stack {large: [2, rows, columns], small: [1, rows, columns], swapped: false}
        pixels: {large: [rows, columns, 3], small: [3], swapped: false}
        both: &both {large: [batch, rows, 1], small: [1, columns], swapped: false}
        scalar_left: {<<: *scalar, swapped: true}
        row_left: {<<: *row, swapped: true}
        column_left: {<<: *column, swapped: true}
        channel_left: {<<: *channel, swapped: true}
        gate_left: {<<: *gate, swapped: true}
        plane_left: {<<: *plane, swapped: true}
        stack_left: {<<: *stack, swapped: true}
        both_left: {<<: *both, swapped: true}
      batch: [2, 1]
    let:
      shapes: &shapes >-
        [[rows if n == 'rows' else columns if n == 'columns' else batch if n == 'batch' else n
          for n in shape] for shape in [large, small]]
      left: &left "shapes[1 if swapped else 0]"
      right: &right "shapes[0 if swapped else 1]"
    cost: "max(prod(shapes[0]), batch * rows * columns)"
    limit: 20000
    ladder: false
    cases: 2
    open_cases: 3
    layers:
      gate_for_each_image: {way: gate, batch: 2, rows: 35, columns: 19}
      mask_for_each_image: {way: plane, batch: 3, rows: 19, columns: 35}
      threads: {way: row, batch: 1, rows: 257, columns: 259}
  # NaN, infinities and minus zero, or the ends of the integers, meet in every pair and every type.
  types:
    sizes: {columns: {usual: 37, least: 17, most: 300}, rows: {most: 40}}
    cross: {dtype: all, constant: all}
    choices:
      way:
        same: {large: [rows, columns], small: [rows, columns]}
        row: {large: [rows, columns], small: [columns]}
        column: {large: [rows, 4, columns], small: [rows, 4, 1]}
      swapped: [false, true]
    let: {batch: 1, shapes: *shapes, left: *left, right: *right, contents: "'edge'", left_data: edge}
    limit: 1500
    ladder: false
    cases: 4
    open_cases: 0
    rerun_cases: 0
  # In three rows, a lone value lies in the tensor's first place, in a middle one and in its last.
  values:
    sizes: {columns: {usual: 85}}
    cross: {dtype: [float32, float16, float64, int32, int64, uint8, int8, int16, uint16, uint32, uint64]}
    let: {left: "[3, columns]", right: left}
    ladder: false
    cases: 0
    open_cases: 0
    rerun_cases: 0
  # Empty and one-element operands, and many axes, each on either side.
  corners:
    cross: {constant: all}
    choices: {turn: 22}
    let:
      pairs:
        - [[0], []]
        - [[0, 3], [1]]
        - [[2, 0, 3], [3]]
        - [[3, 0], [3, 1]]
        - [[0, 1], [1, 3]]
        - [[2, 0, 3], [2, 1, 3]]
        - [[1, 1], []]
        - [[2, 19], [1]]
        - [[2, 19], [1, 1, 1, 1]]
        - [[2, 1, 2, 1, 2, 3], [3, 1, 2, 1, 3]]
        - [[2, 1, 2, 1, 2, 1, 2, 1], [2, 1, 2, 1, 2, 1, 3]]
      left: "pairs[turn // 2][turn % 2]"
      right: "pairs[turn // 2][1 - turn % 2]"
    cases: 1
    open_cases: 0
    rerun_cases: 0
  # An open dimension may be 1 in one run only, so the model does not show what is broadcast.
  open_broadcast:
    sizes: {columns: {}}
    choices: {swapped: [false, true]}
    let: {shapes: "[[3, columns], [3, columns if columns < 16 else 1]]", left: *left, right: *right}
    ladder: false
    cases: 0
    open_cases: 2
    rerun_cases: 0
