# Products are computed in blocks of rows, terms and columns, and constant operands are packed.
sizes:
  rows: {measure: "inputs[0].shape[-2]", counts: rows, most: 600}
  terms: {measure: "inputs[0].shape[-1]", counts: terms in each sum, usual: 4, most: 4100}
  columns: {measure: "_right.shape[-1] if right_rank > 1 else None", counts: columns, usual: 5, most: 4100}
sweeps:
  blocks:
    sizes: {rows: {}, terms: {}, columns: {}}
    cross: {stacks: all, constants: all}
    let: {size: "[rows, terms, columns]"}
    cost: "2 * (rows * terms + terms * columns + 2 * rows * columns) + rows * terms * columns / 100"
    limit: 300000
    cases: 60
    open_cases: 28
    rerun_cases: 4
