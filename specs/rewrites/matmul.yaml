use: [watched]

graphs:
  matmul_add:
    axes:
      left: {matrix: [3, 5], batched: [2, 3, 5], vector: [5], one_row: [1, 5]}
      bias: {row: [3], full_row: [1, 3], column: [3, 1], scalar: [], matrix: [3, 3], batched: [2, 1, 3]}
      order: [bias_second, bias_first]
      turned: [neither, left, right, both]
      weights: [constant, fed]
      dtype: [float32, float16, int32]
    cross: [left, bias]
    require: ["turned in ['neither', 'right'] or len(left) == 2"]
    let:
      turns: "turned in ['left', 'both']"
    inputs:
      x: {shape: "reversed(left) if turns else left"}
      w: {shape: "[3, 5] if turned in ['right', 'both'] else [5, 3]", constant: "weights == 'constant'"}
      b: {shape: bias, constant: true, data: distinct}
    nodes:
      a: {op: Transpose, inputs: [x], with: {perm: [1, 0]}, when: turns}
      v: {op: Transpose, inputs: [w], with: {perm: [1, 0]}, when: "turned in ['right', 'both']"}
      t: {op: MatMul, inputs: [a, v]}
      y: {op: Add, inputs: "['t', 'b'] if order == 'bias_second' else ['b', 't']"}

  after_gemm:
    axes:
      op: [BatchNormalization, Add, Mul, Sum, Relu]
      factors: {unstated: {alpha: null, beta: null}, alpha: {alpha: 2, beta: 1}, beta: {alpha: 1, beta: -2}}
      transB: [0, 1]
      bias: {row: [1, -2, 3], none: null, zeros: [0, 0, 0], column: [[1], [2], [-3]], scalar: 2}
      reshaped: [false, true]
    cross: [[op, factors, reshaped], [op, bias, reshaped], [op, transB, reshaped]]
    require: ["not reshaped or op in ['Add', 'Mul']"]
    let:
      more: >-
        [[2, -1, 3], [1, 0, -2], [1, 2, -1], [1, 4, 0.25]] if op == 'BatchNormalization'
        else [] if op == 'Relu' else [[2, -1, 3]]
    inputs:
      x: {shape: [3, 4]}
      w: {shape: "[3, 4] if transB else [4, 3]", constant: true}
    nodes:
      t: {op: Gemm, inputs: [x, w, bias], with: {alpha: alpha, beta: beta, transB: transB}}
      u: {op: Reshape, inputs: [t], with: {shape: [1, 3, 3]}, when: reshaped}
      y: {op: op, inputs: "['u', *more]"}
    pinned:
      scaled_after_reshape: {pick: {op: Mul, reshaped: true}}
      shifted_after_reshape: {pick: {op: Add, reshaped: true}}

  transpose_into_product:
    axes:
      op: [Gemm, MatMul]
      perm: {swapped: [1, 0], unstated: null, idle: [0, 1]}
      operand: [left, right, both]
      flag: {values: [0, 1], when: "op == 'Gemm'"}
    inputs:
      x: {shape: [3, 3], data: distinct}
      w: {shape: [3, 3]}
    nodes:
      t: {op: Transpose, inputs: [x], with: {perm: perm}}
      y:
        op: op
        inputs: ["'w' if operand == 'right' else 't'", "'w' if operand == 'left' else 't'"]
        with: {transA: flag}

  after_matmul:
    axes:
      op: [Mul, Div, BatchNormalization]
      factor: {values: {scalar: 4, one_element: [4], higher_rank: [[[4]]], row: [4, 2, 1]}, when: "op in ['Mul', 'Div']"}
      order: {values: [constant_second, constant_first], when: "op == 'Mul'"}
    let:
      more: "[[2, -1, 3], [1, 0, -2], [1, 2, -1], [1, 4, 0.25]] if factor is None else [factor]"
    inputs:
      x: {shape: [2, 4]}
      w: {shape: [4, 3], constant: true}
    nodes:
      t: {op: MatMul, inputs: [x, w]}
      y: {op: op, inputs: "[*more, 't'] if order == 'constant_first' else ['t', *more]"}

  # How PyTorch exports a product of tensors with more than two axes.
  reshapes_around_matmul:
    axes:
      op: [MatMul, Gemm]
      right: {values: [plain, reshaped], when: "op == 'MatMul'"}
      folded: {rows: [6, 4], batch: [2, 3, 4], regrouped: [3, 2, 4]}
      result: {restored: [2, 3, 5], regrouped: [3, 2, 5]}
      transB: {values: [0, 1], when: "op == 'Gemm'"}
    require: ["op == 'MatMul' or len(folded) == 2"]
    inputs:
      x: {shape: [2, 3, 4]}
      w: {shape: "[5, 4] if transB else [4, 5]", constant: true}
    nodes:
      t: {op: Reshape, inputs: [x], with: {shape: folded}}
      v: {op: Reshape, inputs: [w], with: {shape: [1, 4, 5]}, when: "right == 'reshaped'"}
      u:
        op: op
        inputs: [t, v]
        with:
          C: "[1, 2, 3, 4, 5] if op == 'Gemm' else None"
          alpha: "1 if op == 'Gemm' else None"
          beta: "1 if op == 'Gemm' else None"
          transB: "transB or None"
      y: {op: Reshape, inputs: [u], with: {shape: result}}

  # The query, key and value of attention.
  parallel_matmuls:
    axes:
      rank: {values: [2, 3], usual: 3}
      widths: {equal: [4, 4, 4], unequal: [4, 2, 2]}
      bias: [false, true]
    inputs:
      x: {shape: "[2, 3, 4][-rank:]"}
      wq: {shape: "[4, widths[0]]", constant: true}
      wk: {shape: "[4, widths[1]]", constant: true}
      wv: {shape: "[4, widths[2]]", constant: true}
    nodes:
      t: {op: MatMul, inputs: [x, wq]}
      k: {op: MatMul, inputs: [x, wk]}
      v: {op: MatMul, inputs: [x, wv]}
      q: {op: Add, inputs: [t, [1, 2, 3, 4]], when: bias}
      y: {op: Concat, inputs: [v, q, k], with: {axis: -1}}

  # A low-rank adapter, and a product of part of a tensor.
  matmul_of:
    axes:
      op: [MatMul, Add, Slice]
      axis: {values: [1, 0, -1], when: "op == 'Slice'"}
    let:
      sliced: "op == 'Slice'"
    inputs:
      x: {shape: "[3, 4, 6] if sliced else [6, 2]", constant: sliced}
      a: {shape: "[2, 6] if op == 'MatMul' else [6, 2]", constant: true}
      w: {shape: "[2 if op == 'Add' or axis == -1 else 6, 3]", constant: sliced}
      z: {shape: [3]}
      start: {value: [1], dtype: int64, constant: false}
    nodes:
      t: {op: op, inputs: "['x', 'start', [3], [axis]] if sliced else ['x', 'a']"}
      u: {op: MatMul, inputs: [t, w]}
      y: {op: Mul, inputs: [u, z]}

  einsum:
    axes:
      opset: {values: [13, 18, 22], usual: 18, form: true}
      equation:
        batched: bhij,bhjd->bhid
        attention: bhid,bhjd->bhij
        result_turned: bhij,bhjd->bhdi
        left_turned: bhji,bhjd->bhid
    inputs:
      x: {shape: [1, 2, 3, 3]}
      w: {shape: [1, 2, 3, 3]}
    nodes:
      t: {op: Neg, inputs: [x]}
      y: {op: Einsum, inputs: [t, w], with: {equation: equation}}
