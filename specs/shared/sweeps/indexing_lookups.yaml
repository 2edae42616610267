# An operator whose second input holds indices. They reach the last entry, and past 8 and 16 bits.
use: [moving_widths, moving_types]
sizes:
  lookups: {measure: indices.size, counts: indices, usual: 6, most: 1100, also: [4100]}
traits:
  constant_data: "data.constant"
glossary:
  constant_data: the data are an initializer
sweeps:
  sizes:
    sizes: {lookups: {}}
    cross: {index_dtype: all, backward: all}
    choices:
      stored: [neither, indices, data]
    let:
      constants: "stored == 'indices'"
      spread: "'backward_indices' if backward else 'indices'"
    inputs:
      data: {constant: "stored == 'data'"}
      indices: {value: null}
    cases: 16
    open_cases: 4
    rerun_cases: 3
  types:
    pick: {backward: true}
