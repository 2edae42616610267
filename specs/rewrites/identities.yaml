# Operators that do nothing, beside the ones that only look so.
use: [inner]
inputs:
  x: {shape: [2, 1, 3], data: distinct}

graphs:
  neutral_element:
    axes:
      op: {Add: {unit: 0}, Sub: {unit: 0}, Mul: {unit: 1}, Div: {unit: 1}, Pow: {unit: 1}}
      operand: [neutral, nearly_neutral, partly_neutral, broadcasting, of_higher_rank, computed]
      order: [constant_second, constant_first]
      dtype: [float32, float64, int32]
      behind: [nothing, Identity]
    cross: [[op, operand, order], [op, operand, behind, place]]
    require:
      - "operand != 'nearly_neutral' or dtype != 'int32'"
      - "op != 'Pow' or dtype != 'int32'"
      - "op != 'Pow' or operand != 'nearly_neutral'"
    let:
      value: >-
        unit + (2**-17 if unit else 2**-28) if operand == 'nearly_neutral'
        else [unit, unit, 2] if operand == 'partly_neutral'
        else [[unit], [unit]] if operand == 'broadcasting'
        else [[[[unit]]]] if operand == 'of_higher_rank' else unit
    inputs:
      x: {shape: [2, 1, 3]}
      a: {value: value}
    nodes:
      k: {op: Div, inputs: [a, 1], when: "operand == 'computed'"}
      t: {op: Identity, inputs: [first], when: "behind == 'Identity'"}
      last: {op: op, inputs: "['t', 'k'] if order == 'constant_second' else ['k', 't']"}

  identity:
    axes:
      op: [Identity, Cast, Concat, Split, Transpose, Sum]
      copies: [one, also_an_output]
    cross: [op, place]
    nodes:
      last:
        op: op
        inputs: [first]
        with:
          to: "dtype if op == 'Cast' else None"
          axis: "0 if op == 'Concat' else None"
          split: "[2] if op == 'Split' else None"
          perm: "[0, 1, 2] if op == 'Transpose' else None"
      copy: {op: Identity, inputs: [last], when: "copies == 'also_an_output'"}
    outputs:
      copy: {when: "copies == 'also_an_output'"}

  dropout:
    axes:
      opset: {values: [10, 13, 18, 22], usual: 18, form: true}
      ratio: {half: 0.5, zero: 0, unstated: null}
      training_mode: {unstated: null, inference: false}
    cross: [opset, ratio, training_mode]
    require: ["training_mode is None or opset >= 12"]
    nodes:
      last: {op: Dropout, inputs: [first], with: {ratio: ratio, training_mode: training_mode}}
    pinned:
      old_without_effect: {pick: {opset: 10, ratio: zero}}

  idle_reshape:
    axes:
      op: [Reshape, Expand]
      target: {same: [2, 1, 3], ones: [1, 1, 1], shorter: [1, 3], longer: [1, 2, 1, 3], wider: [2, 4, 3], copied: [0, -1, 3], turned: [3, 1, 2]}
      batch: {static: null, symbolic: [0]}
    cross: [op, target]
    require:
      - "op == 'Expand' or target not in [[1, 1, 1], [1, 3], [2, 4, 3]]"
      - "op == 'Reshape' or target not in [[0, -1, 3], [3, 1, 2]]"
    inputs:
      x: {shape: [2, 1, 3], data: distinct, symbolic: batch}
    nodes:
      last: {op: op, inputs: [first], with: {shape: target}}

  idle_flatten:
    axes:
      shape: {matrix: [2, 3], cube: [2, 1, 3]}
      axis: [1, 0, 2, -1]
      batch: {static: null, symbolic: [0]}
    inputs:
      x: {shape: shape, data: distinct, symbolic: batch}
    nodes:
      last: {op: Flatten, inputs: [first], with: {axis: axis}}

  idle_pad:
    axes:
      pads: {zeros: [0, 0, 0, 0, 0, 0], shifting: [0, 0, 1, 0, 0, -1], cropping: [0, 0, -1, 0, 0, 0]}
    nodes:
      last: {op: Pad, inputs: [first], with: {pads: pads}}

  idle_slice:
    axes:
      range:
        to_the_end: {start: 0, end: 9223372036854775807, step: 1}
        exact: {start: 0, end: 3, step: 1}
        shorter: {start: 0, end: -1, step: 1}
        every_other: {start: 0, end: 9223372036854775807, step: 2}
        backwards: {start: -1, end: -9, step: -1}
      size: {static: null, symbolic: [2]}
    inputs:
      x: {shape: [2, 1, 3], data: distinct, symbolic: size}
    nodes:
      last: {op: Slice, inputs: [first, "[start]", "[end]", [2], "[step]"]}

  # x[:] = z, as exporters write it.
  whole_scatter:
    axes:
      rows: {all: [[0], [1]], swapped: [[1], [0]]}
      reduction: {none: null, add: add}
    require: ["reduction is None or opset >= 16"]
    inputs:
      z: {shape: [2, 1, 3]}
    nodes:
      t: {op: ScatterND, inputs: [first, rows, z], with: {reduction: reduction}}
      last: {op: Add, inputs: [t, x]}

  expand_before_broadcast:
    axes:
      op: [Add, Mul]
      target: {as_the_other: [2, 4, 3], beyond_the_other: [5, 2, 4, 3], of_higher_rank: [1, 2, 4, 3]}
      order: [expanded_first, expanded_second]
    inputs:
      z: {shape: [2, 4, 3]}
    nodes:
      t: {op: Expand, inputs: [first], with: {shape: target}}
      last: {op: op, inputs: "['t', 'z'] if order == 'expanded_first' else ['z', 't']"}
