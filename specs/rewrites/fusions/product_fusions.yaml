# What engines fuse around MatMul, Gemm and Einsum.
passes_from: deep
inputs:
  x: {shape: [2, 3, 4], data: unit}
  w: {shape: [4, 5], constant: true, data: unit}
  b: {shape: [5], constant: true}
outputs:
  y: {}

graphs:
  # Scalars on the operands and the result become one factor (ONNX Runtime, OpenCV, tract).
  matmul_of_scaled:
    axes:
      op: [left, right, everywhere]
    inputs:
      z: {shape: [2, 4, 5]}
    nodes:
      a: {op: Mul, inputs: [x, 1.5], when: "op != 'right'"}
      v: {op: Div, inputs: [z, 4], when: "op != 'left'"}
      t: {op: MatMul, inputs: [a, v]}
      y: {op: Mul, inputs: [t, -3], when: "op == 'everywhere'"}

  # Transposes of stacks become flags. ONNX Runtime has one for a moved batch axis too.
  matmul_of_transposed_stack:
    axes:
      op: [left, right]
      perm:
        last_two: [0, 1, 3, 2]
        first_to_rows: [1, 2, 0, 3]
        first_to_columns: [1, 2, 3, 0]
        heads: [0, 2, 1, 3]
        batch_and_last_two: [1, 0, 3, 2]
      other: {stack: [2, 3], matrix: []}
    let:
      turned: "[2, 3, 4, 5] if op == 'left' else [2, 3, 5, 4]"
    inputs:
      x: {shape: "[sum([turned[n] for n in range(4) if perm[n] == axis]) for axis in range(4)]"}
      z: {shape: "[*other, 5, 2] if op == 'left' else [*other, 2, 5]"}
    nodes:
      t: {op: Transpose, inputs: [x], with: {perm: perm}}
      y: {op: MatMul, inputs: "['t', 'z'] if op == 'left' else ['z', 't']"}

  # ONNX Runtime moves the Cast above the Transpose, and merges the scale into the same node.
  matmul_of_transposed_and_cast:
    inputs:
      z: {shape: [2, 5, 4], dtype: float16}
    nodes:
      t: {op: Transpose, inputs: [z], with: {perm: [0, 2, 1]}}
      u: {op: Cast, inputs: [t], with: {to: dtype}}
      v: {op: MatMul, inputs: [x, u]}
      y: {op: Div, inputs: [v, 4]}

  # The operands change places, and the bias must turn with them (ONNX Runtime, OpenVINO, tract).
  transposed_product:
    axes:
      op: [Gemm, MatMul]
      bias: {values: [false, true], when: "op == 'Gemm'"}
    inputs:
      x: {shape: [3, 4]}
      b: {shape: [5], constant: true, when: bias}
    nodes:
      t: {op: op, inputs: "['x', 'w', 'b'] if bias else ['x', 'w']"}
      y: {op: Transpose, inputs: [t], with: {perm: [1, 0]}}

  # Activations with parameters, which the fused node must carry (ONNX Runtime, OpenVINO, OpenCV).
  gemm_with_activation:
    axes:
      op:
        LeakyRelu: {more: [], alpha: 0.25}
        HardSigmoid: {more: [], alpha: 0.0625}
        Clip: {more: [-2, 6], alpha: null}
        PRelu: {more: [slope], alpha: null}
    inputs:
      x: {shape: [3, 4], data: unit}
      w: {shape: [5, 4], constant: true, data: unit}
      slope: {shape: [5], constant: true}
    nodes:
      t: {op: Gemm, inputs: [x, w, b], with: {transB: 1}}
      y: {op: op, inputs: "['t', *more]", with: {alpha: alpha}}

  # A linear layer on a sequence, with an activation, a residual or a layer scale (ONNX Runtime, OpenVINO, OpenCV).
  after_linear_layer:
    axes:
      op:
        Relu: {more: []}
        Gelu: {more: []}
        Add: {more: [z]}
        Mul: {more: [scale]}
    let:
      opset: "21 if op == 'Gelu' else 18"
    inputs:
      z: {shape: [2, 3, 5]}
      scale: {shape: [5], constant: true}
    nodes:
      t: {op: MatMul, inputs: [x, w]}
      u: {op: Add, inputs: [t, b]}
      y: {op: op, inputs: "['u', *more]"}

  # A computed addend becomes the missing C of a Gemm (ONNX Runtime, tract).
  gemm_with_computed_addend:
    axes:
      addend: {whole: [3, 5], column: [3, 1], row: [5], stack: [2, 3, 5]}
    inputs:
      x: {shape: [3, 4]}
      z: {shape: addend}
    nodes:
      r: {op: Neg, inputs: [z]}
      t: {op: Gemm, inputs: [x, w]}
      y: {op: Sum, inputs: [t, r]}

  # Gemms of one input become one wide Gemm and slices (OpenCV).
  gemms_of_one_input:
    axes:
      second_bias: {row: [3], full_row: [1, 3], column: [3, 1]}
    inputs:
      x: {shape: [3, 4]}
      w: {shape: [5, 4], constant: true}
      v: {shape: [3, 4], constant: true}
      c: {shape: second_bias, constant: true}
    nodes:
      y: {op: Gemm, inputs: [x, w, b], with: {transB: 1}}
      u: {op: Gemm, inputs: [x, v, c], with: {transB: 1}}
    outputs:
      u: {}

  # ONNX Runtime folds the normalisation into the weights, through Reshape and Transpose.
  batchnorm_behind_moved_product:
    axes:
      op:
        Reshape: {rows: 3, shape: [3, 5, 1], perm: null}
        Transpose: {rows: 5, shape: null, perm: [1, 0]}
    inputs:
      x: {shape: "[rows, 4]"}
      gamma: {shape: [5], constant: true}
      mean: {shape: [5], constant: true}
      variance: {shape: [5], constant: true, data: positive}
    nodes:
      t: {op: MatMul, inputs: [x, w]}
      u: {op: op, inputs: [t], with: {shape: shape, perm: perm}}
      y: {op: BatchNormalization, inputs: [u, gamma, b, mean, variance], with: {epsilon: 0.25}}

  # The weights are on the left, or a stack or a vector, so the last axis is not theirs (OpenVINO, OpenCV).
  scaled_product_of_unusual_weights:
    axes:
      op: [Mul, Add]
      weights:
        on_the_left: {shape: [4, 3], order: [w, x], width: 4}
        stack: {shape: [2, 4, 5], order: [x, w], width: 5}
        vector: {shape: [4], order: [x, w], width: 3}
    inputs:
      w: {shape: shape, constant: true}
      b: {shape: "[width]", constant: true}
    nodes:
      t: {op: MatMul, inputs: order}
      y: {op: op, inputs: [t, b]}

  # An Expand that the product's own broadcasting may replace (OpenVINO, tract).
  matmul_of_expanded:
    axes:
      grows:
        batch: {stored: [1, 4, 5], target: [2, 4, 5]}
        new_axis: {stored: [4, 5], target: [3, 2, 4, 5]}
        summed_axis: {stored: [2, 1, 5], target: [2, 4, 5]}
        columns: {stored: [2, 4, 1], target: [2, 4, 5]}
      left: {stack: [2, 3, 4], one_matrix: [1, 3, 4]}
    inputs:
      x: {shape: left}
      z: {shape: stored}
    nodes:
      t: {op: Expand, inputs: [z], with: {shape: target}}
      y: {op: MatMul, inputs: [x, t]}

  # tract splits the product along the joined axis, and slices the weights instead of the result.
  sliced_product_of_concat:
    axes:
      joined: {summed_axis: {axis: -1, part: [2, 3, 2]}, rows: {axis: 1, part: [2, 3, 4]}}
    inputs:
      x: {shape: part}
      z: {shape: part}
    nodes:
      t: {op: Concat, inputs: [x, z], with: {axis: axis}}
      u: {op: MatMul, inputs: [t, w]}
      y: {op: Slice, inputs: [u], with: {starts: [1], ends: [4], axes: [2], steps: [1]}}

  # tract makes a product of matrices of this.
  sum_of_products:
    axes:
      operands:
        matrices: {left: [3, 4, 1], right: [1, 4, 5]}
        rows: {left: [3, 4, 5], right: [3, 4, 5]}
        one_side_constant_along_it: {left: [3, 1, 5], right: [3, 4, 5]}
    inputs:
      x: {shape: left}
      z: {shape: right}
    nodes:
      t: {op: Mul, inputs: [x, z]}
      y: {op: ReduceSum, inputs: [t], with: {axes: [1], keepdims: 0}}

  # An Einsum becomes a product between transposes, and the bias must follow its axis (OpenVINO, tract).
  einsum_with_bias:
    axes:
      equation:
        linear: {text: "bij,jk->bik", weights: [4, 5], width: 5}
        weights_turned: {text: "...j,kj->...k", weights: [5, 4], width: 5}
        result_turned: {text: "bij,jk->bki", weights: [4, 3], width: 3}
        two_summed: {text: "bij,jik->bk", weights: [4, 3, 5], width: 5}
    inputs:
      w: {shape: weights, constant: true}
      b: {shape: "[width]", constant: true}
    nodes:
      t: {op: Einsum, inputs: [x, w], with: {equation: text}}
      y: {op: Add, inputs: [t, b]}

  # A classifier's head. OpenVINO moves the Flatten into the weights, and tract drops its axes.
  gemm_of_flattened_pool:
    inputs:
      x: {shape: [2, 8, 3, 4]}
      w: {shape: [5, 8], constant: true}
    nodes:
      t: {op: GlobalAveragePool, inputs: [x]}
      u: {op: Flatten, inputs: [t]}
      y: {op: Gemm, inputs: [u, w, b], with: {transB: 1}}

  # OpenVINO keeps weights in halves and widens them inside the product.
  matmul_of_half_weights:
    inputs:
      w: {shape: [5, 4], dtype: float16, constant: true}
    nodes:
      t: {op: Cast, inputs: [w], with: {to: dtype}}
      v: {op: Transpose, inputs: [t], with: {perm: [1, 0]}}
      y: {op: MatMul, inputs: [x, v]}

  # A linear layer on folded rows. The reshapes can go only if the bias and the result keep the rows apart.
  linear_layer_between_reshapes:
    axes:
      result: {restored: [2, 3, 5], regrouped: [3, 2, 5]}
      bias: {row: [1, 5], whole: [6, 5]}
    inputs:
      b: {shape: bias, constant: true}
    nodes:
      t: {op: Reshape, inputs: [x], with: {shape: [-1, 4]}}
      u: {op: MatMul, inputs: [t, w]}
      v: {op: Add, inputs: [u, b]}
      y: {op: Reshape, inputs: [v], with: {shape: result}}

  # A tensordot as TensorFlow exports it, whose transposes and reshapes OpenVINO removes.
  tensordot:
    axes:
      back: {restored: [2, 0, 1], other: [1, 0, 2]}
    inputs:
      x: {shape: [2, 4, 3]}
      w: {shape: [5, 4], constant: true}
    nodes:
      t: {op: Transpose, inputs: [x], with: {perm: [1, 2, 0]}}
      u: {op: Reshape, inputs: [t], with: {shape: [4, 6]}}
      v: {op: MatMul, inputs: [w, u]}
      r: {op: Reshape, inputs: [v], with: {shape: [5, 3, 2]}}
      y: {op: Transpose, inputs: [r], with: {perm: back}}

  # One product is the addend of the other, as in a low-rank adapter (ONNX Runtime, OpenVINO, tract).
  sum_of_matmuls:
    inputs:
      x: {shape: [3, 4]}
      down: {shape: [4, 2], constant: true}
      up: {shape: [2, 5], constant: true}
    nodes:
      t: {op: MatMul, inputs: [x, w]}
      u: {op: MatMul, inputs: [x, down]}
      v: {op: MatMul, inputs: [u, up]}
      y: {op: Add, inputs: [t, v]}
