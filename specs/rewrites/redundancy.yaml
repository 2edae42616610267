# Common subexpressions and dead code.
use: [graph]
inputs:
  x: {shape: [3, 3], data: distinct}

graphs:
  twins:
    axes:
      op: [LeakyRelu, Sub, Mul, Softmax]
      differ_in: [nothing, an_attribute, the_order, a_constant]
      twins_are: [inside, outputs]
    cross: [op, differ_in, twins_are]
    require: ["differ_in == 'nothing' or (differ_in == 'an_attribute') == (op in ['LeakyRelu', 'Softmax'])"]
    let:
      binary: "op in ['Sub', 'Mul']"
      other: "differ_in == 'an_attribute'"
    inputs:
      x: {shape: [3, 3]}
      k: {value: [1, 2, 3]}
      k2: {value: [1, 2, 4]}
    nodes:
      a:
        op: op
        inputs: "['x', 'k'] if binary else ['x']"
        with: {alpha: "0.5 if op == 'LeakyRelu' else None", axis: "1 if op == 'Softmax' else None"}
      b:
        op: op
        inputs: >-
          ['x'] if not binary else ['k', 'x'] if differ_in == 'the_order'
          else ['x', 'k2' if differ_in == 'a_constant' else 'k']
        with:
          alpha: "None if op != 'LeakyRelu' else 0.25 if other else 0.5"
          axis: "None if op != 'Softmax' else 0 if other else 1"
      y: {op: Concat, inputs: [a, b], with: {axis: 0}}
    outputs:
      a: {when: "twins_are == 'outputs'"}
      b: {when: "twins_are == 'outputs'"}

  equal_constants:
    axes:
      second:
        equal: {value: [0, 0, 0], shape: [3], kind: float32}
        other_shape: {value: [0, 0, 0], shape: [3, 1], kind: float32}
        other_type: {value: [0, 0, 0], shape: [3], kind: int32}
        minus_zero: {value: [-0.0, -0.0, -0.0], shape: [3], kind: float32}
        one_differs: {value: [0, 0, 1], shape: [3], kind: float32}
    inputs:
      k: {value: [0, 0, 0]}
      k2: {value: value, shape: shape, dtype: kind}
    nodes:
      typed: {op: Cast, inputs: [k2], with: {to: dtype}, when: "kind != dtype"}
      a: {op: Div, inputs: [x, k]}
      y: {op: Div, inputs: [x, typed]}
    outputs:
      a: {}

  dead_code:
    axes:
      dead: [a_node, a_chain, a_constant, a_second_output, an_input]
    inputs:
      k: {shape: [3], constant: true, keep: "dead == 'a_constant'"}
      z: {shape: [3], keep: "dead == 'an_input'"}
    nodes:
      lost: {op: Abs, inputs: [x], when: "dead in ['a_node', 'a_chain']"}
      lost_too: {op: Mul, inputs: [lost, k], when: "dead == 'a_chain'"}
      part: {op: Split, inputs: [x], also: [rest], with: {split: [1, 2]}, when: "dead == 'a_second_output'"}
      y: {op: Neg, inputs: [part]}

  slices_of_one_tensor:
    axes:
      width: [4, 5]
      axis: [-1, 0]
      halves: [adjoining, overlapping]
    inputs:
      x: {shape: "[width, width]", data: distinct}
    nodes:
      a: {op: Slice, inputs: [x, [0], [2], "[axis]"]}
      b: {op: Slice, inputs: [x, "[2 if halves == 'adjoining' else 1]", "[width]", "[axis]"]}
      y: {op: Neg, inputs: [a]}
      y2: {op: Abs, inputs: [b]}
    outputs:
      y2: {}
