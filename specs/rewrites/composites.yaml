# Functions that exporters spell out, with the constants and axes that make them something else.
use: [watched]
inputs:
  x: {shape: [2, 3, 4]}

graphs:
  gelu:
    axes:
      half: [0.5, 0.75]
      root: {of_two: 1.4142135381698608, other: 1.25}
      bias: [false, true]
    nodes:
      a: {op: Add, inputs: [x, [1, -1, 0.5, 2]], when: bias}
      b: {op: Div, inputs: [a, root]}
      t: {op: Erf, inputs: [b]}
      c: {op: Add, inputs: [t, 1]}
      d: {op: Mul, inputs: [a, c]}
      y: {op: Mul, inputs: [d, half]}

  hard_swish:
    axes:
      gated: [true, false]
      shift: [3, 2.5]
    inputs:
      x: {shape: [2, 3, 4], data: varied}
    nodes:
      a: {op: Add, inputs: [x, shift]}
      t: {op: Clip, inputs: [a, 0, 6]}
      b: {op: Mul, inputs: [t, x], when: gated}
      y: {op: Div, inputs: [b, 6]}

  swish:
    axes:
      factor: {none: null, quick_gelu: 1.702}
      gate: [itself, another_tensor]
    inputs:
      z: {shape: [2, 3, 4]}
    nodes:
      a: {op: Mul, inputs: [x, factor], when: factor}
      t: {op: Sigmoid, inputs: [a]}
      y: {op: Mul, inputs: ["'x' if gate == 'itself' else 'z'", t]}

  layer_norm:
    axes:
      op: [centred, root_mean_square]
      over: {last: [-1], middle: [1], last_two: [1, 2]}
      power: [2, 4]
      epsilon: [1.0e-5, 0.25]
      residual: [false, true]
    inputs:
      x: {shape: [2, 4, 4], data: varied}
      r: {shape: [2, 4, 4]}
      gamma: {shape: [4], constant: true}
      beta: {shape: [4], constant: true}
    nodes:
      a: {op: Add, inputs: [x, r], when: residual}
      mean: {op: ReduceMean, inputs: [a], with: {axes: over}, when: "op == 'centred'"}
      b: {op: Sub, inputs: [a, mean], when: "op == 'centred'"}
      square: {op: Pow, inputs: [b, power]}
      t: {op: ReduceMean, inputs: [square], with: {axes: over}}
      safe: {op: Add, inputs: [t, epsilon]}
      deviation: {op: Sqrt, inputs: [safe]}
      c: {op: Div, inputs: [b, deviation]}
      d: {op: Mul, inputs: [c, gamma]}
      y: {op: Add, inputs: [d, beta], when: "op == 'centred'"}

  times_reciprocal:
    axes:
      numerator: {one: 1, two: 2, of_higher_rank: [[[[1]]]]}
      dtype: [float32, int32]
      order: [reciprocal_first, reciprocal_second]
    inputs:
      z: {shape: [4]}
    nodes:
      t: {op: Div, inputs: [numerator, z]}
      u: {op: Mul, inputs: "['t', 'x'] if order == 'reciprocal_first' else ['x', 't']"}
      y: {op: Neg, inputs: [u]}

  where_not:
    axes:
      t_is: [private, an_output]
    inputs:
      mask: {shape: [3, 4], dtype: bool}
    nodes:
      t: {op: Not, inputs: [mask]}
      y: {op: Where, inputs: [t, x, -9]}

  lookup:
    axes:
      index_type: [int64, int32]
    inputs:
      x: {value: [2, 0, -1], dtype: index_type, constant: false}
      table: {shape: [3, 4], constant: true, data: distinct}
    nodes:
      t: {op: Gather, inputs: [table, x]}
      y: {op: Neg, inputs: [t]}
