# Constants and sizes that engines compute as they load a model, with code of their own.
passes_from: deep
axes:
  sizes_are: {open: {open: [0, 1]}, static: {open: null}}
inputs:
  x: {shape: [2, 3, 4], data: distinct, symbolic: open}
outputs:
  y: {}

graphs:
  # ONNX Runtime drops a Cast or Transpose before Shape, and all engines infer the other sizes.
  shape_behind:
    axes:
      op:
        Transpose: {operands: [x]}
        Cast: {operands: [x]}
        Slice: {operands: [x, [-1], [-9], [1], [-2]]}
        Resize: {operands: [x, "", [1, 1.7, 0.7]]}
      start: {whole: null, last_two: -2}
    nodes:
      t:
        op: op
        inputs: operands
        with:
          perm: "[1, 2, 0] if op == 'Transpose' else None"
          to: "'int32' if op == 'Cast' else None"
      y: {op: Shape, inputs: [t], with: {start: start}}

  # tract and TVM compute with symbols, whose division rounds down where ONNX truncates.
  arithmetic_on_sizes:
    axes:
      op: [Div, Mod]
      shift: {to_both_signs: [7, 1, 9], positive: -3}
      number: [2, -2]
    nodes:
      sizes: {op: Shape, inputs: [x]}
      t: {op: Sub, inputs: [sizes, shift]}
      y: {op: op, inputs: [t, number]}

  # OpenVINO drops the Abs of what it takes for sizes.
  absolute_sizes:
    axes:
      rest: {positive: [5], negative: [-1]}
    nodes:
      sizes: {op: Shape, inputs: [x]}
      t: {op: Concat, inputs: [sizes, rest], with: {axis: 0}}
      y: {op: Abs, inputs: [t]}

  # A size that is cast to a float is no longer divided as an integer.
  size_as_number:
    axes:
      op: [Size, Shape]
    nodes:
      n: {op: op, inputs: [x], with: {start: "1 if op == 'Shape' else None", end: "2 if op == 'Shape' else None"}}
      t: {op: Cast, inputs: [n], with: {to: dtype}}
      u: {op: Div, inputs: [t, 5]}
      y: {op: Mul, inputs: [x, u]}

  # OpenVINO merges neighbouring Gathers, and it and ONNX Runtime write 0 for a size that stays.
  reshape_by_picked_sizes:
    axes:
      picked:
        in_place: {one: [0], two: [1]}
        swapped: {one: [1], two: [0]}
        from_the_end: {one: [-3], two: [-1]}
        twice: {one: [0], two: [0]}
        several: {one: [2, 0], two: [1]}
    nodes:
      sizes: {op: Shape, inputs: [x]}
      a: {op: Gather, inputs: [sizes, one]}
      b: {op: Gather, inputs: [sizes, two]}
      target: {op: Concat, inputs: [a, b, [-1]], with: {axis: 0}}
      y: {op: Reshape, inputs: [x, target]}

  # ONNX Runtime writes -1 for the one size that is computed, which need not be the rest.
  reshape_by_computed_size:
    axes:
      rest: {stated: [2], inferred: [-1], copied: [0, -1]}
    inputs:
      x: {shape: [2, 3, 12], data: distinct, symbolic: open}
    nodes:
      sizes: {op: Shape, inputs: [x]}
      n: {op: Gather, inputs: [sizes, 0]}
      product: {op: Mul, inputs: [n, "18 if rest == [2] else 2"]}
      m: {op: Unsqueeze, inputs: [product], with: {axes: [0]}}
      target: {op: Concat, inputs: [m, rest], with: {axis: 0}}
      y: {op: Reshape, inputs: [x, target]}

  # z.expand_as(x) and z.view_as(x), which OpenVINO drops if it finds the shapes equal.
  shaped_like:
    axes:
      op:
        Expand: {shape: [3, 1]}
        Reshape: {shape: [3, 2, 4]}
    inputs:
      z: {shape: shape, data: distinct}
    nodes:
      sizes: {op: Shape, inputs: [x]}
      t: {op: op, inputs: [z, sizes]}
      y: {op: Add, inputs: [t, x]}

  # zeros_like and ones_like are neutral in value, but not in shape.
  filled_like:
    axes:
      filling: {zeros: [0.0], ones: [1.0], other: [2.5]}
    inputs:
      z: {shape: [3, 1]}
    nodes:
      sizes: {op: Shape, inputs: [x]}
      t: {op: ConstantOfShape, inputs: [sizes], with: {value: filling}}
      y: {op: Add, inputs: [z, t]}

  # x.expand(n, -1, 4), as PyTorch exports it.
  expand_with_kept_sizes:
    axes:
      rest: {kept: [-1, 4], stated: [3, 4], longer: [5, -1, -1]}
    inputs:
      z: {shape: [3, 1], data: distinct}
    nodes:
      n: {op: Shape, inputs: [x], with: {end: 1}}
      asked: {op: Concat, inputs: [n, rest], with: {axis: 0}}
      kept: {op: Equal, inputs: [asked, -1]}
      target: {op: Where, inputs: [kept, 1, asked]}
      y: {op: Expand, inputs: [z, target]}

  # Positions up to a size. tract and TVM work out the length in symbols.
  range_of_size:
    axes:
      span: {upwards: [0, n, 1], every_third: [1, n, 3], downwards: [n, -1, -2], empty: [7, n, 1]}
    inputs:
      x: {shape: [2, 5, 4], symbolic: open}
    nodes:
      sizes: {op: Shape, inputs: [x]}
      n: {op: Gather, inputs: [sizes, 1]}
      y: {op: Range, inputs: span}

  # table[:n], whose bound may be clamped or count from the end.
  slice_by_size:
    axes:
      shift: {none: 0, negative: 5, beyond: -5}
      bound: [end, start]
    inputs:
      table: {shape: [6, 2], constant: true, data: distinct}
    nodes:
      n: {op: Shape, inputs: [x], with: {start: 1, end: 2}}
      m: {op: Sub, inputs: [n, "[shift]"]}
      y: {op: Slice, inputs: "['table', [0], 'm', [0]] if bound == 'end' else ['table', 'm', [12], [0]]"}

  # TVM folds these with NumPy, and OpenVINO with its reference kernels.
  folded_constant:
    axes:
      sizes_are: null
      op:
        Slice: {operands: [k, [-1], [-9], [0], [-1]]}
        Gather: {operands: [k, [-1, 0, 1]]}
        Expand: {operands: [k, [2, 1, 1]]}
        Reshape: {operands: [k, [0, -1]]}
        ReduceMean: {operands: [k, [-1]]}
    inputs:
      x: {shape: [2, 3, 4]}
      k: {shape: [3, 4], constant: true, data: halves}
    nodes:
      t: {op: op, inputs: operands}
      y: {op: Add, inputs: [x, t]}
