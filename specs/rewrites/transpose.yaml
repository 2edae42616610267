graphs:
  transpose_chain:
    use: [inner, watched]
    axes:
      pair:
        inverse: {one: [0, 2, 3, 1], two: [0, 3, 1, 2]}
        repeated: {one: [0, 2, 3, 1], two: [0, 2, 3, 1]}
        different: {one: [1, 0, 3, 2], two: [0, 3, 1, 2]}
        first_unstated: {one: null, two: [0, 3, 1, 2]}
        second_unstated: {one: [0, 3, 1, 2], two: null}
        both_unstated: {one: null, two: null}
        first_idle: {one: [0, 1, 2, 3], two: [0, 3, 1, 2]}
      shape: {distinct: [2, 3, 4, 5], cube: [3, 3, 3, 3], ones: [1, 4, 1, 1]}
    inputs:
      x: {shape: shape, data: distinct}
    nodes:
      t: {op: Transpose, inputs: [first], with: {perm: one}}
      last: {op: Transpose, inputs: [t], with: {perm: two}}

  # An NHWC tensor goes through one NCHW operator, whose axes move if the transposes go.
  between_transposes:
    use: [watched]
    axes:
      op:
        Relu: {more: []}
        Add: {more: [k]}
        Concat: {more: [t]}
        Softmax: {more: []}
        Pad: {more: []}
        ReduceMean: {more: []}
        Slice: {more: []}
        Tile: {more: []}
        MaxPool: {more: []}
        Resize: {more: []}
      axis: {values: [1, 2, -1], when: "op in ['Add', 'Concat', 'Softmax', 'ReduceMean', 'Slice']"}
      axes: {values: {all: null, spatial: [2, 3], reversed: [-1, -2]}, when: "op in ['Pad', 'Resize']"}
      back: {inverse: [0, 2, 3, 1], other: [0, 3, 2, 1]}
    cross: [[op, axes], [op, axis]]
    require: ["axes is None or opset >= 18", "op != 'Resize' or opset >= 13"]
    inputs:
      x: {shape: [1, 2, 3, 4], data: distinct}
      k: {shape: "[4, 1, 1] if axis == 1 else [2, 1] if axis == 2 else [3]", constant: true}
    nodes:
      t: {op: Transpose, inputs: [x], with: {perm: [0, 3, 1, 2]}}
      u:
        op: op
        inputs: "['t', *more]"
        with:
          axis: "axis if op in ['Concat', 'Softmax'] else None"
          axes: "[axis] if op in ['ReduceMean', 'Slice'] else axes"
          starts: "[1] if op == 'Slice' else None"
          ends: "[3] if op == 'Slice' else None"
          pads: "None if op != 'Pad' else [1, 0, 2, 3] if axes else [0, 0, 1, 0, 0, 1, 2, 3]"
          scales: "None if op != 'Resize' else [1, 2] if axes else [1, 1, 1, 2]"
          repeats: "[1, 2, 1, 3] if op == 'Tile' else None"
          kernel_shape: "[1, 2] if op == 'MaxPool' else None"
      y: {op: Transpose, inputs: [u], with: {perm: back}}

  transpose_and_view:
    use: [watched]
    axes:
      op:
        Reshape: {axes: null}
        Unsqueeze: {axes: [1]}
        Squeeze: {axes: [0]}
      target: {values: {split: [1, 2, 2, 2, 3], merged: [1, 4, 6], mixed: [1, 3, 8]}, when: "op == 'Reshape'"}
      one: {channels_first: [0, 3, 1, 2], only_ones_move: [1, 0, 2, 3]}
      again: [true, false]
    require: ["op != 'Squeeze' or one[0] == 0"]
    let:
      rank: "len(target) if target else 5 if op == 'Unsqueeze' else 3"
    inputs:
      x: {shape: [1, 2, 3, 4], data: distinct}
    nodes:
      t: {op: Transpose, inputs: [x], with: {perm: one}}
      u: {op: op, inputs: [t], with: {shape: target, axes: axes}}
      y: {op: Transpose, inputs: [u], with: {perm: "[0, *range(2, rank), 1]"}, when: again}

  layout_conversion:
    use: [watched]
    axes:
      layout: [nhwc, nchw, nchw-over-nhwc]
      op: [Conv, MaxPool, AveragePool]
      dtype: [float32, float16]
    inputs:
      x: {shape: "[1, 5, 6, 3] if layout == 'nhwc' else [1, 3, 5, 6]"}
      w: {shape: [4, 3, 2, 3], constant: true}
      v: {shape: [2, 4, 2, 2], constant: true}
      k: {shape: "[4] if layout == 'nhwc' else [4, 1, 1]", constant: true}
    nodes:
      t: {op: Conv, inputs: [x, w], with: {pads: [1, 0, 0, 1]}}
      u: {op: Mul, inputs: [t, k]}
      r: {op: Relu, inputs: [u]}
      y: {op: op, inputs: "['r', 'v'] if op == 'Conv' else ['r']", with: {kernel_shape: [2, 2]}}
