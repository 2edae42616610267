# Expand and Tile copy runs of elements. A choice gives `order`, and `growth` for the second input.
use: [moving_planes]
sizes:
  columns: {measure: "[1, *[n for n in input.shape if n != 1]][-1]", counts: elements on the last axis that has several, usual: 5, most: 4100}
  rows: {measure: "input.size // columns", counts: rows, most: 280}
  copies: {measure: "output.size // input.size", counts: copies of each element, usual: 2, most: 1100}
sweeps:
  sizes:
    sizes: {copies: {}}
    cross: {constants: all}
    let:
      factors: "[copies if n == 'copies' else n for n in growth]"
    cost: "3 * rows * columns * copies"
    cases: 20
    open_cases: 6
    rerun_cases: 3
