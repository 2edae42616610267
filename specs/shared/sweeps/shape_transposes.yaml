# Transposes go in square blocks, whose side depends on the width of the type. Each common permutation
# has a path of its own. `rows` is the axis that takes the place of the columns, or comes next to them.
use: [moving_planes]
sizes:
  rows: {measure: "transposed.shape[-1 if moves_last_axis else -2]", counts: rows, most: 1100}
  planes: {measure: "data.size // (rows * columns)", counts: matrices, usual: 2, most: 70}
sweeps:
  sizes:
    sizes: {columns: {also: [70001]}, rows: {also: [70001]}, planes: {}}
    cross: {dtype: [float32]}
    choices: &frames
      frame:
        matrix: {order: [rows, columns], permutation: [1, 0]}
        stack: {order: [planes, rows, columns], permutation: [0, 2, 1]}
        channels_last: {order: [1, rows, planes, columns], permutation: [0, 2, 3, 1]}
        channels_first: {order: [2, planes, rows, columns], permutation: [0, 3, 1, 2]}
        heads: {order: [2, rows, planes, columns], permutation: [0, 2, 1, 3]}
        keys: {order: [2, planes, rows, columns], permutation: [0, 1, 3, 2]}
        time_first: {order: [rows, planes, columns], permutation: [1, 0, 2]}
        reversed: {order: [rows, planes, columns], permutation: [2, 1, 0]}
        filters: {order: [rows, planes, 3, columns], permutation: [2, 3, 1, 0]}
        volume: {order: [2, rows, 2, planes, columns], permutation: [0, 2, 3, 4, 1]}
    let: &shape
      size: "[rows if n == 'rows' else columns if n == 'columns' else planes if n == 'planes' else n for n in order]"
    attributes: {perm: permutation}
    cost: "3 * rows * columns * planes"
    limit: 150000
    cases: 48
    open_cases: 8
  narrow_and_wide:
    sizes: {columns: {least: 16, usual: 19, most: 300}, rows: {least: 16, usual: 21, most: 300}, planes: {most: 4}}
    cross: {dtype: [uint8, float16, int64, int8, int16, int32, float64, bool]}
    choices: *frames
    let: *shape
    attributes: {perm: permutation}
    cost: "3 * rows * columns * planes"
    limit: 30000
    ladder: false
    cases: 12
    open_cases: 1
    rerun_cases: 0
  # Kernels merge axes that stay together, and drop those with one element.
  permutations:
    choices:
      number: 24
      count: [4, 5, 6, 7, 8]
      unit: [9, 0, 1, 2, 3]
    let:
      of_four: "[[a, b, c, 6 - a - b - c] for a in range(4) for b in range(4) for c in range(4) if a != b and c not in [a, b]]"
      keys: "[(number + 3) ** 2 * (a + 2) ** 3 % 101 for a in range(count)]"
      size: "[1 if a == unit else [2, 3, 5, 4, 2, 3, 2, 2][a] for a in range(count)]"
    attributes:
      perm: "of_four[number] if count == 4 else [a for key, a in sorted(zip(keys, range(count)))]"
    ladder: false
    cases: 36
    open_cases: 0
    rerun_cases: 0
