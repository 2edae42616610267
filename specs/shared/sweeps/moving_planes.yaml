# A kernel that walks matrices. A choice gives `order`, a shape in which these sizes go by their names.
use: [moving_widths]
sizes:
  columns: {measure: "inputs[0].shape[-1]", counts: columns, usual: 5, most: 4100}
  rows: {measure: "inputs[0].shape[-2]", counts: rows, most: 1100}
sweeps:
  sizes:
    sizes: {columns: {}, rows: {}}
    let:
      size: "[rows if n == 'rows' else columns if n == 'columns' else n for n in order]"
    cost: "3 * rows * columns"
