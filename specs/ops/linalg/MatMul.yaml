op: MatMul
use: [matrices, matrix_sizes, product_layers, folding]
axes:
  contents: {values: [plain, edge], form: true}
inputs:
  A: {shape: left_shape, data: "'small' if contents == 'plain' else 'special' if 'float' in dtype else 'large'"}
  B: {shape: right_shape, data: "'small' if contents == 'plain' or 'float' in dtype else 'repeated'", constant: constants}
traits:
  finite: "A.finite"
  large_values: "A.peak > 2 ** 24"
  constant_left: "A.constant"
glossary:
  finite: A holds no NaN or infinity
  large_values: A holds a value above 2^24
  constant_left: the left operand is an initializer
sweeps:
  blocks:
    sizes: {terms: {also: [11008, 32771]}, columns: {also: [50257]}, rows: {also: [1031, 4099]}, batch: {also: [263]}}
    cross: {dtype: [float32, float16, float64, int32, int64]}
    cases: 120
    values:
      special_left: {A: [nan_last, inf_middle]}
      special_right: {B: [nan_last, minus_inf_first]}
      equal: {A: [equal=0.7], B: [equal=0.3]}
      wide_left: {A: [powers_to=16, powers_to=53]}
      wide_right: {B: [powers_to=53]}
    along: {A: "[-1]", B: "[-1]"}
    layers:
      long_equal_sum: {rows: 2, terms: 65543, columns: 2, patterns: {A: equal=0.7, B: equal=0.3}}
      long_half_sum: {dtype: float16, rows: 2, terms: 8205, columns: 17, patterns: {A: equal=0.7, B: equal=0.3}}
  edges:
    cases: 100
  stackings:
    cases: 28
  # As models are deployed: constant weights on either side, and any number of rows or columns.
  weights_right:
    sizes: {rows: {}}
    pick: {constants: true}
    cross: {stacks: [plain, batched, shared_right, shared_left, broadcast, vector_right]}
    let: {size: "[rows, 4, 5]"}
    ladder: false
    cases: 0
    rerun_cases: 0
    open_cases: 10
  weights_left:
    sizes: {columns: {most: 300}, terms: {most: 300}, rows: {most: 300}}
    cross: {stacks: all}
    let: {size: "[rows, terms, columns]"}
    inputs: {A: {constant: true}}
    cost: "6 * rows * columns + 3 * terms * (rows + columns)"
    ladder: false
    open_cases: 8
