# Two operators of one kind in a row, which are one only for some options.
use: [inner, watched]
inputs:
  x: {shape: [2, 3, 4], data: distinct}

graphs:
  cast_chain:
    axes:
      route:
        widened: {dtype: float32, via: float64, to: float32}
        narrowed: {dtype: float64, via: float32, to: float64}
        through_half: {dtype: float32, via: float16, to: float32}
        half_widened: {dtype: float16, via: float32, to: float16}
        down_twice: {dtype: float64, via: float32, to: float16}
        through_integer: {dtype: float32, via: int32, to: float32}
        integer_through_float: {dtype: int64, via: float32, to: int64}
        integer_narrowed: {dtype: int64, via: int32, to: int64}
        integer_widened: {dtype: int32, via: int64, to: int32}
        through_byte: {dtype: int32, via: int8, to: int32}
        integer_to_half: {dtype: int32, via: float32, to: float16}
        through_bool: {dtype: float32, via: bool, to: float32}
        idle_first: {dtype: float32, via: float32, to: float16}
    cross: [route, place]
    require: ["via != 'bool' or t_is != 'read_twice'"]
    let:
      # Just above a tie of float16, by less than float32 can hold.
      values: >-
        [1 + 2**-11 + 2**-30, 0.1, 3] if route == 'down_twice'
        else [2**24 + 1, -2**30 - 1, 300] if dtype == 'int64' else [300, -129, 2049]
        if dtype == 'int32' else None
    inputs:
      x: {shape: "[3] if values else [2, 3]", value: values, constant: false}
    nodes:
      t: {op: Cast, inputs: [first], with: {to: via}}
      last: {op: Cast, inputs: [t], with: {to: to}}

  clip_chain:
    axes:
      op:
        Clip_Clip: {one: Clip, two: Clip}
        Relu_Clip: {one: Relu, two: Clip}
        Clip_Relu: {one: Clip, two: Relu}
        Relu_Relu: {one: Relu, two: Relu}
      ranges:
        overlapping: {a: -4, b: 6, c: -2, d: 9}
        nested: {a: -8, b: 8, c: 0, d: 6}
        disjoint_above: {a: -6, b: 1, c: 3, d: 8}
        disjoint_below: {a: 3, b: 8, c: -6, d: -1}
        negative: {a: -9, b: -2, c: -7, d: -3}
        open: {a: null, b: 6, c: -2, d: null}
      bounds: [constant, fed]
    cross: [op, ranges]
    inputs:
      x: {shape: [3, 8], data: varied}
      high: {value: b, constant: "bounds == 'constant'"}
    nodes:
      t: {op: one, inputs: "['first', a, 'high'] if one == 'Clip' else ['first']"}
      last: {op: two, inputs: "['t', c, d] if two == 'Clip' else ['t']"}

  min_max_chain:
    axes:
      op:
        Max_Min: {one: Max, two: Min}
        Min_Max: {one: Min, two: Max}
        Min_Min: {one: Min, two: Min}
        Max_Max: {one: Max, two: Max}
      limits:
        relu6: {low: 0, high: 6}
        crossed: {low: 5, high: -2}
        one_element: {low: [-1], high: [4]}
        higher_rank: {low: [[[-1]]], high: [[[4]]]}
        vectors: {low: [-1, 0, 1, 2], high: [4, 3, 0, 5]}
    cross: [op, limits]
    inputs:
      x: {shape: [6, 4], data: varied}
    nodes:
      t: {op: one, inputs: [first, "low if one == 'Max' else high"]}
      last: {op: two, inputs: [t, "high if one == 'Max' else low"]}

  reshape_chain:
    axes:
      target:
        stated: [4, 6]
        inferred: [-1, 2]
        copied: [0, 2, 2]
        copied_and_inferred: [0, -1]
        back: [2, 3, 4]
      op: [Reshape, Flatten]
      batch: {static: null, symbolic: [0]}
    cross: [op, target, batch]
    inputs:
      x: {shape: [2, 3, 4], data: distinct, symbolic: batch}
    nodes:
      t:
        op: op
        inputs: [first]
        with: {shape: "[-1, 4] if op == 'Reshape' else None", axis: "2 if op == 'Flatten' else None"}
      last: {op: Reshape, inputs: [t], with: {shape: target}}

  squeeze_chain:
    axes:
      op:
        Squeeze_Squeeze: {one: Squeeze, two: Squeeze}
        Unsqueeze_Unsqueeze: {one: Unsqueeze, two: Unsqueeze}
        Squeeze_Unsqueeze: {one: Squeeze, two: Unsqueeze}
      order:
        rising: {a: [0], b: [1]}
        falling: {a: [2], b: [0]}
        same: {a: [0], b: [0]}
        negative: {a: [-1], b: [-1]}
        mixed: {a: [2], b: [-1]}
        several: {a: [4, 0], b: [1]}
    cross: [op, order]
    require: ["op != 'Squeeze_Squeeze' or order not in ['same', 'negative']"]
    inputs:
      x: {shape: [1, 2, 1, 3, 1], data: distinct}
    nodes:
      t: {op: one, inputs: [first], with: {axes: a}}
      last: {op: two, inputs: [t], with: {axes: b}}

  squeeze_then_flatten:
    nodes:
      t: {op: Squeeze, inputs: [first]}
      last: {op: Reshape, inputs: [t], with: {shape: [-1]}}
    axes:
      shape: {one: [1], vector: [3], matrix: [1, 3]}
    inputs:
      x: {shape: shape}

  slice_chain:
    axes:
      second_axis: {other: 2, same: 1, same_from_the_end: -2}
      step: [1, 2, -1]
      steps: [stated, unstated]
    cross: [second_axis, step]
    require: ["step == 1 or steps == 'stated'"]
    inputs:
      x: {shape: [2, 6, 5], data: distinct}
    nodes:
      t:
        op: Slice
        inputs: [first]
        with: {starts: [1], ends: [5], axes: [1], steps: "[1] if steps == 'stated' else None"}
      last:
        op: Slice
        inputs: [t]
        with:
          starts: "[1 if step > 0 else 3]"
          ends: "[4 if step > 0 else 0]"
          axes: "[second_axis]"
          steps: "[step] if steps == 'stated' else None"

  concat_chain:
    axes:
      outer_axis: {same: 1, same_from_the_end: -2, other: 0}
      position: [first, second, twice]
    inputs:
      z: {shape: [2, 3, 4]}
      v: {shape: [2, 6, 4]}
    nodes:
      t: {op: Concat, inputs: [first, z], with: {axis: 1}}
      last:
        op: Concat
        inputs: "['t', 'v'] if position == 'first' else ['v', 't'] if position == 'second' else ['t', 'v', 't']"
        with: {axis: outer_axis}

  scalar_chain:
    axes:
      one: [Mul, Div, Add]
      two: [Mul, Div, Add]
      dtype: [float32, float16, int32]
    inputs:
      x: {shape: [2, 3, 4], data: varied}
    nodes:
      t: {op: one, inputs: [first, 3]}
      last: {op: two, inputs: [t, -2]}

  reduce_chain:
    axes:
      op: [ReduceSum, ReduceMean, ReduceMax]
      then: [Unsqueeze, ReduceMean]
      pair:
        same: {a: [1], b: [1]}
        other: {a: [1], b: [0]}
        negative: {a: [-1], b: [-1]}
        unsorted: {a: [2, 0], b: [0]}
      keepdims: [0, 1]
    cross: [op, then, pair]
    nodes:
      t: {op: op, inputs: [first], with: {axes: a, keepdims: keepdims}}
      last: {op: then, inputs: [t], with: {axes: b}}

  log_of_softmax:
    axes:
      axis: {last: -1, middle: 1, unstated: null}
    inputs:
      x: {shape: [2, 3, 4]}
    nodes:
      t: {op: Softmax, inputs: [first], with: {axis: axis}}
      last: {op: Log, inputs: [t]}

  argmax_of_monotone:
    axes:
      opset: {values: [12, 13, 18, 22], usual: 18, form: true}
      op: [Softmax, Exp, Relu, Neg]
      softmax_axis: {values: {same: 1, other: 2, unstated: null}, when: "op == 'Softmax'"}
    cross: [softmax_axis, opset]
    inputs:
      x: {shape: [2, 5, 3], data: varied}
    nodes:
      small: {op: Mul, inputs: [first, 0.125]}
      t: {op: op, inputs: [small], with: {axis: softmax_axis}}
      last: {op: ArgMax, inputs: [t], with: {axis: 1}}
