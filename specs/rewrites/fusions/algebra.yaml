# Identities of algebra, many of which hold only for some signs, types or constants.
passes_from: deep
inputs:
  x: {shape: [2, 3, 4]}
outputs:
  y: {}

graphs:
  # tract and TVM know the result without the data, and OpenVINO reads one tensor on two ports.
  operand_twice:
    inputs:
      z: {shape: [4]}
    nodes:
      t: {op: Sub, inputs: [x, x]}
      y: {op: Add, inputs: [t, z]}

  # A function and what may look like its inverse.
  function_pair:
    axes:
      op:
        Neg_Neg: {one: Neg, two: Neg, signs: mixed}
        Sqrt_Reciprocal: {one: Sqrt, two: Reciprocal, signs: positive}
        Exp_Log: {one: Exp, two: Log, signs: mixed}
    inputs:
      x: {shape: [2, 3, 4], data: signs}
    nodes:
      t: {op: one, inputs: [x]}
      y: {op: two, inputs: [t]}

  # OpenVINO and tract have kernels for some exponents. An even power loses the sign.
  power_chain:
    axes:
      powers:
        root_of_square: {one: 2, two: 0.5, signs: mixed}
        square_of_root: {one: 0.5, two: 2, signs: positive}
        inverse_twice: {one: -1, two: -1, signs: mixed}
        inverse_root: {one: 2, two: -0.5, signs: mixed}
        square_of_cube: {one: 3, two: 2, signs: mixed}
        cube_of_root: {one: 2, two: 1.5, signs: mixed}
        for_each_column: {one: [2, 2, 4, 0], two: [0.5, 1, 0.5, 3], signs: mixed}
        of_higher_rank: {one: [[[[2]]]], two: [[[[[0.5]]]]], signs: mixed}
    inputs:
      x: {shape: [2, 3, 4], data: signs}
    nodes:
      t: {op: Pow, inputs: [x, one]}
      y: {op: Pow, inputs: [t, two]}

  # The root of a square is the magnitude, not the number.
  root_of_square:
    nodes:
      t: {op: Mul, inputs: [x, x]}
      y: {op: Sqrt, inputs: [t]}

  # OpenVINO makes Div and Sub of these, and tract multiplies by a reciprocal.
  inverse_operand:
    axes:
      op:
        Pow_Mul: {one: Pow, two: Mul, operands: [z, -1]}
        Neg_Add: {one: Neg, two: Add, operands: [z]}
        Sqrt_Div: {one: Sqrt, two: Div, operands: [z]}
    inputs:
      x: {shape: [2, 3, 4], data: small}
      z: {shape: [3, 4], data: "'positive' if one == 'Sqrt' else 'small'"}
    nodes:
      t: {op: one, inputs: operands}
      y: {op: two, inputs: [x, t]}

  # OpenVINO merges the constants of a run of sums and products.
  affine_chain:
    axes:
      op:
        Add_Mul_Add: {one: Add, two: Mul, three: Add}
        Sub_Div_Sub: {one: Sub, two: Div, three: Sub}
      shapes:
        channels: [[3, 1], [3, 1], [3, 1]]
        crossed: [[4], [3, 1], [2, 1, 1]]
        scalars: [[], [], []]
    inputs:
      x: {shape: [2, 3, 4], data: varied}
      a: {shape: "shapes[0]", constant: true, data: small}
      b: {shape: "shapes[1]", constant: true, data: small}
      c: {shape: "shapes[2]", constant: true, data: small}
    nodes:
      t: {op: one, inputs: [x, a]}
      u: {op: two, inputs: [t, b]}
      y: {op: three, inputs: [u, c]}

  # tract shifts by powers of two, and OpenVINO divides in floats. Div truncates towards zero.
  integer_division:
    axes:
      op:
        Div_Mul: {one: Div, two: Mul}
        Mod_Div: {one: Mod, two: Div}
      numbers: {powers_of_two: [4, 2], equal: [3, 3], negative: [-4, 2], minus_one: [7, -1]}
      dtype: [int32, int64, int8, uint8]
    require: ["dtype != 'uint8' or min(numbers) > 0"]
    inputs:
      x: {shape: [2, 3, 4], data: varied}
    nodes:
      t: {op: one, inputs: [x, "numbers[0]"]}
      y: {op: two, inputs: [t, "numbers[1]"]}

  # A fused kernel that keeps floats between its steps must still wrap or truncate.
  integer_then_cast:
    axes:
      op: [Add, Div]
      dtype: [uint8, int8, int32]
      to: [float32, int64]
    inputs:
      z: {shape: [3, 4], data: "'positive' if op == 'Div' else 'mixed'"}
      x: {shape: [2, 3, 4]}
    nodes:
      t: {op: op, inputs: [x, "7 if op == 'Div' else 'z'"]}
      y: {op: Cast, inputs: [t], with: {to: to}}

  # tract makes a constant of a product with zero, which must keep the broadcast shape.
  absorbing_constant:
    axes:
      zero: {scalar: 0, wider: [[[0]], [[0]]], partly: [0, 0, 0, 2]}
    inputs:
      x: {shape: [3, 4]}
      z: {shape: [4]}
    nodes:
      t: {op: Mul, inputs: [x, zero]}
      y: {op: Add, inputs: [t, z]}

  # OpenVINO and OpenCV fuse a Cast into its neighbours, where it may lose its rounding.
  cast_between_arithmetic:
    axes:
      via: [int32, int8, uint8, float16, bool]
    inputs:
      x: {shape: [2, 3, 4], data: "'sparse' if via == 'bool' else 'positive' if via == 'uint8' else 'mixed'"}
    nodes:
      a: {op: Mul, inputs: [x, 7.3]}
      t: {op: Cast, inputs: [a], with: {to: via}}
      u: {op: Cast, inputs: [t], with: {to: dtype}}
      y: {op: Add, inputs: [u, x]}

  integer_cast_chain:
    axes:
      route:
        through_unsigned: {dtype: int8, via: uint8, to: int32}
        through_signed: {dtype: uint8, via: int8, to: float32}
        through_wider_unsigned: {dtype: int8, via: uint16, to: int32}
        through_short: {dtype: int32, via: int16, to: int64}
        through_bool: {dtype: int32, via: bool, to: int32}
        byte_through_bool: {dtype: uint8, via: bool, to: uint8}
        narrowed_to_bool: {dtype: int32, via: uint8, to: bool}
        through_half: {dtype: int16, via: float16, to: int32}
    inputs:
      x:
        value: >-
          [0, 1, 2, 255, 128, 0] if dtype == 'uint8' else [0, 1, -2, -128, 127, 5] if dtype == 'int8'
          else [0, -1, 256, 2049, -4099, 512] if dtype == 'int16' else [0, -1, 256, 0, -70001, 65536]
        constant: false
    nodes:
      t: {op: Cast, inputs: [x], with: {to: via}}
      y: {op: Cast, inputs: [t], with: {to: to}}

  # OpenVINO drops a Cast before NonZero, and moves one past a Gather or into a comparison.
  cast_before:
    axes:
      op: [NonZero, Equal, ReduceSum, Gather]
      route:
        truncated: {dtype: float32, to: int32}
        byte_widened: {dtype: uint8, to: float32}
        half_widened: {dtype: float16, to: float32}
    inputs:
      x:
        value: "[[0, 1, 0, 200], [128, 0, 255, 0]] if dtype == 'uint8' else [[0, 0.5, -0.75, 2.5], [-1.5, 0.25, 3, 1]]"
        constant: false
    nodes:
      t: {op: Cast, inputs: [x], with: {to: to}}
      y: {op: op, inputs: "['t'] if op == 'NonZero' else ['t', 0 if op == 'Equal' else [1]]"}

  # OpenVINO and tract turn a negated comparison into its opposite, which differs on ties.
  negated_comparison:
    inputs:
      x: {value: [[1, -2, 3, 0], [2, -3, 1, -1]], constant: false}
      z: {value: [1, -2, 3, 0.5], constant: false}
    nodes:
      t: {op: Less, inputs: [x, z]}
      y: {op: Not, inputs: [t]}

  # A comparison as a factor of 0 or 1.
  mask_as_number:
    inputs:
      x: {shape: [2, 3, 4], data: halves}
    nodes:
      t: {op: Greater, inputs: [x, -1.5]}
      u: {op: Cast, inputs: [t], with: {to: dtype}}
      y: {op: Mul, inputs: [u, x]}

  # OpenVINO and tract keep one branch, which must still take the shape of all three operands.
  where_with_known_condition:
    axes:
      condition:
        always: [true, true, true, true]
        never: [false, false, false, false]
        scalar: true
        of_higher_rank: [[[[false]]], [[[false]]]]
        sometimes: [true, true, true, false]
      smaller: [second, first]
    inputs:
      mask: {value: condition, dtype: bool}
      x: {shape: "[4] if smaller == 'first' else [2, 3, 4]"}
      z: {shape: "[2, 3, 4] if smaller == 'first' else [3, 1]"}
    nodes:
      t: {op: Where, inputs: [mask, x, z]}
      y: {op: Neg, inputs: [t]}

  # tract simplifies logic with constants, and ONNX Runtime swaps the branches behind a Not.
  logic_before_where:
    axes:
      op: [And, Not]
      known: {values: {neutral: true, absorbing: false, wider: [[[true]], [[true]]]}, when: "op == 'And'"}
    inputs:
      mask: {shape: [3, 4], dtype: bool}
      x: {shape: [3, 4]}
      z: {shape: [4]}
    nodes:
      t: {op: Not, inputs: [mask]}
      u: {op: op, inputs: "['t'] if op == 'Not' else ['t', known]"}
      y: {op: Where, inputs: [u, x, z]}

  # OpenVINO makes one Clamp or one Max of these.
  bound_of_bound:
    axes:
      op:
        Relu_Min: {one: Relu, two: Min, operands: [t, limit]}
        Max_Max: {one: Max, two: Max, operands: [t, z]}
      bound: {above_zero: 1.5, below_zero: -0.5}
    inputs:
      z: {shape: [3, 4]}
      limit: {value: bound}
    nodes:
      t: {op: one, inputs: "['x'] if one == 'Relu' else ['x', 'z']"}
      y: {op: two, inputs: operands}

  # OpenVINO merges two reductions of one kind, which is right only for some kinds.
  reduction_twice:
    axes:
      op: [ReduceSum, ReduceL2]
      pair:
        rising: {a: [0], b: [1]}
        falling: {a: [2], b: [0]}
        same: {a: [1], b: [1]}
        negative: {a: [-1], b: [-2]}
        then_all: {a: [1], b: null}
      kept: {neither: [0, 0], both: [1, 1], first: [1, 0]}
    nodes:
      t: {op: op, inputs: [x], with: {axes: a, keepdims: "kept[0]"}}
      y: {op: op, inputs: [t], with: {axes: b, keepdims: "kept[1]"}}

  # tract finds means of squares and moves factors, and OpenVINO fuses arithmetic into reductions.
  scaled_reduction:
    axes:
      factor: {mean: 0.25, other: -3, for_each_row: [[1], [-2], [3]]}
      over: {last: [2], first: [0], two: [0, 2]}
    nodes:
      a: {op: Mul, inputs: [x, x]}
      t: {op: ReduceSum, inputs: [a], with: {axes: over}}
      y: {op: Mul, inputs: [t, factor]}

  # Common subexpressions are merged, but these differ in their outputs.
  twin_splits:
    axes:
      second: {alike: [1, 3], other: [3, 1]}
    nodes:
      a: {op: Split, inputs: [x], also: [b], with: {axis: 2, split: [1, 3]}}
      c: {op: Split, inputs: [x], also: [d], with: {axis: 2, split: second}}
      y: {op: Concat, inputs: [b, c], with: {axis: 2}}

  # Each route through the common types. Two casts are one only if the first loses nothing that
  # the second keeps.
  cast_routes:
    axes:
      dtype: [float32, int32]
      via: [float16, float32, float64, int8, uint8, int32, int64, bool]
      to: [float32, float16, int8, int32, int64, bool]
    cross: [dtype, via, to]
    inputs:
      x:
        value: "[0, 0.3, 0.75, 1.5, 2.7, 100.1] if dtype == 'float32' else [0, -3, 127, 256, 300, 2049]"
        constant: false
    nodes:
      t: {op: Cast, inputs: [x], with: {to: via}}
      y: {op: Cast, inputs: [t], with: {to: to}}
