# Constants and shapes that are known before the model runs.
use: [graph]
inputs:
  x: {shape: [2, 3, 4], data: distinct}

graphs:
  constant_arithmetic:
    axes:
      op: [Add, Div, Mul, Mod, Pow]
      dtype: [float32, float16, int32, int64]
      result: [used, also_an_output]
    cross: [op, dtype]
    inputs:
      a: {value: [7, -7, 5, -2]}
      b: {value: "[2, 2, 3, 3] if op == 'Pow' else [2, 2, -3, -3]"}
    nodes:
      k: {op: op, inputs: [a, b], with: {fmod: "1 if op == 'Mod' and 'float' in dtype else None"}}
      y: {op: Add, inputs: [x, k]}
    outputs:
      k: {when: "result == 'also_an_output'"}

  constant_rearranged:
    axes:
      op: [Transpose, Unsqueeze, Cast, ConstantOfShape]
      filling: {values: {given: [2.5], unstated: null}, when: "op == 'ConstantOfShape'"}
      via: {values: [int32, float16, bool], when: "op in ['Cast', 'ConstantOfShape']"}
    cross: [op, filling, via]
    inputs:
      a: {value: [[2.5, -1.7, 0], [0.1, 3.5, -2.5], [1, 2, 3], [-0.5, 0.5, 9]], shape: "[4, 3] if op == 'Transpose' else [3, 4]"}
    nodes:
      k:
        op: op
        inputs: "[[3, 4]] if op == 'ConstantOfShape' else ['a']"
        with: {axes: "[0] if op == 'Unsqueeze' else None", to: "via if op == 'Cast' else None", value: filling}
      typed: {op: Cast, inputs: [k], with: {to: via}, when: "op == 'ConstantOfShape'"}
      plain: {op: Cast, inputs: [typed], with: {to: dtype}, when: via}
      y: {op: Add, inputs: [x, plain]}
    pinned:
      zeros_cast: {pick: {op: ConstantOfShape, filling: unstated}}

  part_of_shape:
    axes:
      op: [Slice, Gather, Identity]
      window:
        whole: {start: null, end: null}
        from_second: {start: 1, end: null}
        from_the_end: {start: -3, end: null}
        without_last: {start: null, end: -1}
      part:
        values: {first: [0, 1, 1], last: [-1, 9, 1], backwards: [1, -9, -1], every_other: [0, 9, 2]}
        when: "op != 'Identity'"
      batch: {static: null, symbolic: [0]}
    cross: [op, window, part]
    require: ["window == 'whole' or opset >= 15"]
    inputs:
      x: {shape: [2, 3, 4, 5], symbolic: batch}
    nodes:
      data: {op: Neg, inputs: [x]}
      sizes: {op: Shape, inputs: [x], with: {start: start, end: end}}
      picked:
        op: op
        inputs: "['sizes', part[:1], part[1:2], [0], part[2:]] if op == 'Slice' else ['sizes', part and part[0]]"
        when: part
      y: {op: Neg, inputs: [picked]}
    outputs:
      data: {}

  # A folded size must be the one that the kernel gives.
  shape_of_window:
    axes:
      op: [MaxPool, AveragePool, Conv, ConvTranspose]
      padding:
        none: {pads: null, auto_pad: null}
        both_ends: {pads: [0, 1, 0, 1], auto_pad: null}
        same: {pads: null, auto_pad: SAME_UPPER}
      ceil_mode: {values: [0, 1], when: "op in ['MaxPool', 'AveragePool']"}
      output_padding: {values: {none: null, one: [0, 1]}, when: "op == 'ConvTranspose'"}
    cross: [[op, padding, ceil_mode], [padding, output_padding]]
    inputs:
      x: {shape: [1, 1, 2, 5]}
      w: {shape: [1, 1, 1, 3], constant: true, when: "ceil_mode is None"}
    nodes:
      data: {op: Neg, inputs: [x]}
      t:
        op: op
        inputs: "['x', 'w'] if ceil_mode is None else ['x']"
        with:
          kernel_shape: "[1, 3 if ceil_mode is None else 2]"
          strides: [1, 2]
          pads: pads
          auto_pad: auto_pad
          ceil_mode: ceil_mode
          output_padding: output_padding
      y: {op: Shape, inputs: [t]}
    outputs:
      data: {}

  # x.view(x.size(0), ...), as exporters write it.
  reshape_by_shape:
    axes:
      op: {flattened: {rest: [12]}, rebuilt: {rest: null}}
      rest_is: {values: [stated, inferred], when: "op == 'flattened'"}
      batch: {values: {symbolic: [0], static: null, all_symbolic: [0, 1, 2]}}
      source: [itself, another_tensor]
    inputs:
      x: {shape: [2, 3, 4], data: distinct, symbolic: batch}
      z: {shape: [24], data: distinct}
    let:
      whole: "op == 'rebuilt'"
    nodes:
      sizes: {op: Shape, inputs: [x]}
      n: {op: Gather, inputs: [sizes, 0]}
      h: {op: Gather, inputs: [sizes, 1], when: whole}
      w: {op: Gather, inputs: [sizes, 2], when: whole}
      n1: {op: Unsqueeze, inputs: [n], with: {axes: [0]}}
      h1: {op: Unsqueeze, inputs: [h], with: {axes: [0]}, when: whole}
      w1: {op: Unsqueeze, inputs: [w], with: {axes: [0]}, when: whole}
      target:
        op: Concat
        inputs: "['n1', 'h1', 'w1'] if whole else ['n1', rest if rest_is == 'stated' else [-1]]"
        with: {axis: 0}
      data: {op: Neg, inputs: [x]}
      t: {op: Reshape, inputs: ["'x' if source == 'itself' else 'z'", target]}
      y: {op: Abs, inputs: [t]}
    outputs:
      data: {}
