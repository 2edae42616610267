# Attention and rotary embeddings as exporters spell them out.
passes_from: deep
let: {opset: 17}
outputs:
  y: {}

graphs:
  # OpenVINO makes one kernel of the two products and what lies between them.
  dot_product_attention:
    axes:
      spelling: [scores_divided, query_scaled, both_scaled, keys_given_turned, heads_second]
      masked: [by_add, not_at_all, by_where]
      heads: {own_keys: 2, shared_keys: 1}
    let:
      second: "spelling == 'heads_second'"
      turned: "spelling == 'keys_given_turned'"
      early: "spelling in ['query_scaled', 'both_scaled']"
    inputs:
      q: {shape: "[2, 3, 2, 4] if second else [2, 2, 3, 4]", data: unit}
      k: {shape: "[2, 5, heads, 4] if second else [2, heads, 4, 5] if turned else [2, heads, 5, 4]"}
      v: {shape: "[2, 5, heads, 4] if second else [2, heads, 5, 4]"}
      mask: {shape: [2, 1, 3, 5]}
      allowed:
        value: [[[[true, true, true, false, false], [true, false, true, true, false], [false, true, true, true, true]]]]
        dtype: bool
        constant: false
    nodes:
      queries: {op: Transpose, inputs: [q], with: {perm: [0, 2, 1, 3]}, when: second}
      keys: {op: Transpose, inputs: [k], with: {perm: "[0, 2, 3, 1] if second else [0, 1, 3, 2]"}, when: not turned}
      values: {op: Transpose, inputs: [v], with: {perm: [0, 2, 1, 3]}, when: second}
      left: {op: Mul, inputs: [queries, 0.75], when: early}
      right: {op: Mul, inputs: [keys, 0.75], when: "spelling == 'both_scaled'"}
      scores: {op: MatMul, inputs: [left, right]}
      scaled: {op: Div, inputs: [scores, 2], when: not early}
      added: {op: Add, inputs: [scaled, mask], when: "masked == 'by_add'"}
      chosen: {op: Where, inputs: [allowed, scaled, -10000], when: "masked == 'by_where'"}
      weights: {op: Softmax, inputs: ["'chosen' if masked == 'by_where' else 'added'"], with: {axis: -1}}
      mixed: {op: MatMul, inputs: [weights, values]}
      y: {op: Transpose, inputs: [mixed], with: {perm: [0, 2, 1, 3]}, when: second}

  # Three projections of one input, split into heads. OpenCV makes Attention of it.
  projected_attention:
    axes:
      spelling: [scores_divided, both_scaled, masked]
      biased: [none, all, query_only]
      value_width: [6, 4]
    let:
      early: "spelling == 'both_scaled'"
    inputs:
      x: {shape: [2, 4, 5], data: unit}
      wq: {shape: [5, 6], constant: true, data: unit}
      wk: {shape: [5, 6], constant: true, data: unit}
      wv: {shape: "[5, value_width]", constant: true}
      bq: {shape: [6], constant: true}
      bk: {shape: [6], constant: true}
      bv: {shape: "[value_width]", constant: true}
      mask: {shape: [2, 1, 1, 4]}
    nodes:
      q: {op: MatMul, inputs: [x, wq]}
      q_biased: {op: Add, inputs: [q, bq], when: "biased != 'none'"}
      q_heads: {op: Reshape, inputs: [q_biased, [2, 4, 2, -1]]}
      queries: {op: Transpose, inputs: [q_heads], with: {perm: [0, 2, 1, 3]}}
      k: {op: MatMul, inputs: [x, wk]}
      k_biased: {op: Add, inputs: [k, bk], when: "biased == 'all'"}
      k_heads: {op: Reshape, inputs: [k_biased, [2, 4, 2, -1]]}
      keys: {op: Transpose, inputs: [k_heads], with: {perm: [0, 2, 3, 1]}}
      v: {op: MatMul, inputs: [x, wv]}
      v_biased: {op: Add, inputs: [v, bv], when: "biased == 'all'"}
      v_heads: {op: Reshape, inputs: [v_biased, [2, 4, 2, -1]]}
      values: {op: Transpose, inputs: [v_heads], with: {perm: [0, 2, 1, 3]}}
      left: {op: Mul, inputs: [queries, 0.75], when: early}
      right: {op: Mul, inputs: [keys, 0.75], when: early}
      scores: {op: MatMul, inputs: [left, right]}
      scaled: {op: Div, inputs: [scores, 2], when: not early}
      added: {op: Add, inputs: [scaled, mask], when: "spelling == 'masked'"}
      weights: {op: Softmax, inputs: [added], with: {axis: -1}}
      mixed: {op: MatMul, inputs: [weights, values]}
      joined: {op: Transpose, inputs: [mixed], with: {perm: [0, 2, 1, 3]}}
      y: {op: Reshape, inputs: [joined, [2, 4, -1]]}

  # A vision transformer's single projection. OpenCV makes Attention of it.
  packed_attention:
    axes:
      perm: {heads_first: [2, 0, 3, 1, 4], positions_first: [2, 0, 1, 3, 4]}
    inputs:
      x: {shape: [2, 4, 5], data: unit}
      w: {shape: [5, 18], constant: true, data: unit}
    nodes:
      packed: {op: MatMul, inputs: [x, w]}
      heads: {op: Reshape, inputs: [packed, [2, 4, 3, 2, 3]]}
      parts: {op: Transpose, inputs: [heads], with: {perm: perm}}
      q: {op: Gather, inputs: [parts, 0], with: {axis: 0}}
      k: {op: Gather, inputs: [parts, 1], with: {axis: 0}}
      v: {op: Gather, inputs: [parts, 2], with: {axis: 0}}
      queries: {op: Mul, inputs: [q, 0.75]}
      keys: {op: Transpose, inputs: [k], with: {perm: [0, 1, 3, 2]}}
      scores: {op: MatMul, inputs: [queries, keys]}
      weights: {op: Softmax, inputs: [scores], with: {axis: -1}}
      mixed: {op: MatMul, inputs: [weights, v]}
      joined: {op: Transpose, inputs: [mixed], with: {perm: [0, 2, 1, 3]}}
      y: {op: Reshape, inputs: [joined, [2, 4, 6]]}

  # PyTorch's MultiheadAttention, with positions first. OpenCV makes Attention of it as it imports.
  sliced_attention:
    axes:
      heads: [1, 2]
      batch: [1, 2]
    let:
      split: "[4, batch * heads, 6 // heads]"
    inputs:
      x: {shape: "[batch, 4, 5]", data: unit}
      w: {shape: [5, 18], constant: true, data: unit}
      b: {shape: [18], constant: true, data: unit}
    nodes:
      positions: {op: Transpose, inputs: [x], with: {perm: [1, 0, 2]}}
      product: {op: MatMul, inputs: [positions, w]}
      packed: {op: Add, inputs: [b, product]}
      q: {op: Slice, inputs: [packed, [0], [6], [-1], [1]]}
      k: {op: Slice, inputs: [packed, [6], [12], [-1], [1]]}
      v: {op: Slice, inputs: [packed, [12], [18], [-1], [1]]}
      q_heads: {op: Reshape, inputs: [q, split], when: heads > 1}
      k_heads: {op: Reshape, inputs: [k, split], when: heads > 1}
      v_heads: {op: Reshape, inputs: [v, split], when: heads > 1}
      queries: {op: Transpose, inputs: [q_heads], with: {perm: [1, 0, 2]}}
      keys: {op: Transpose, inputs: [k_heads], with: {perm: [1, 2, 0]}}
      values: {op: Transpose, inputs: [v_heads], with: {perm: [1, 0, 2]}}
      scaled: {op: Div, inputs: [queries, 2]}
      scores: {op: MatMul, inputs: [scaled, keys]}
      weights: {op: Softmax, inputs: [scores], with: {axis: -1}}
      mixed: {op: MatMul, inputs: [weights, values]}
      joined: {op: Transpose, inputs: [mixed], with: {perm: [1, 0, 2]}}
      y: {op: Reshape, inputs: [joined, "[4 * batch, 6]"]}

  # BERT's self-attention, from its layer norm to its residual, which is the least that ONNX Runtime
  # makes Attention of. It does so only below opset 13 and with open sizes, and it makes
  # EmbedLayerNormalization only before such a block.
  bert_attention:
    axes:
      source: [hidden_state, embeddings]
      padding:
        at_the_end: [[1, 1, 1], [1, 1, 0]]
        anywhere: [[0, 1, 1], [1, 0, 1]]
      penalty: [-10000, -2]
    let:
      opset: 11
      embedded: "source == 'embeddings'"
    inputs:
      x: {shape: [2, 3, 8], symbolic: [0, 1]}
      words: {value: [[4, 0, 2], [1, 3, 3]], dtype: int64, constant: false, symbolic: [0, 1]}
      segments: {value: [[0, 0, 1], [0, 1, 1]], dtype: int64, constant: false, symbolic: [0, 1]}
      word_table: {shape: [5, 8], constant: true}
      position_table: {shape: [6, 8], constant: true}
      segment_table: {shape: [2, 8], constant: true}
      mask: {value: padding, dtype: int64, constant: false, symbolic: [0, 1]}
      gamma: {shape: [8], constant: true, data: unit}
      beta: {shape: [8], constant: true, data: unit}
      wq: {shape: [8, 8], constant: true, data: unit}
      wk: {shape: [8, 8], constant: true, data: unit}
      wv: {shape: [8, 8], constant: true}
      wo: {shape: [8, 8], constant: true}
      bq: {shape: [8], constant: true, data: unit}
      bk: {shape: [8], constant: true, data: unit}
      bv: {shape: [8], constant: true}
      bo: {shape: [8], constant: true}
    nodes:
      mask_rows: {op: Unsqueeze, inputs: [mask], with: {axes: [1]}}
      mask_heads: {op: Unsqueeze, inputs: [mask_rows], with: {axes: [2]}}
      kept: {op: Cast, inputs: [mask_heads], with: {to: dtype}}
      dropped: {op: Sub, inputs: [1, kept]}
      penalties: {op: Mul, inputs: [dropped, penalty]}
      word: {op: Gather, inputs: [word_table, words], when: embedded}
      size: {op: Shape, inputs: [words], when: embedded}
      length: {op: Gather, inputs: [size, 1], with: {axis: 0}, when: embedded}
      limit: {op: Cast, inputs: [length], with: {to: "'int64'"}, when: embedded}
      steps: {op: Range, inputs: [0, limit, 1], when: embedded}
      row: {op: Unsqueeze, inputs: [steps], with: {axes: [0]}, when: embedded}
      size_again: {op: Shape, inputs: [words], when: embedded}
      places: {op: Expand, inputs: [row, size_again], when: embedded}
      position: {op: Gather, inputs: [position_table, places], when: embedded}
      segment: {op: Gather, inputs: [segment_table, segments], when: embedded}
      placed: {op: Add, inputs: [word, position], when: embedded}
      state: {op: Add, inputs: ["'placed' if embedded else 'x'", segment], when: embedded}
      mean: {op: ReduceMean, inputs: [state], with: {axes: [-1]}}
      centred: {op: Sub, inputs: [state, mean]}
      square: {op: Pow, inputs: [centred, 2]}
      variance: {op: ReduceMean, inputs: [square], with: {axes: [-1]}}
      safe: {op: Add, inputs: [variance, 0.125]}
      deviation: {op: Sqrt, inputs: [safe]}
      unit: {op: Div, inputs: [centred, deviation]}
      weighted: {op: Mul, inputs: [unit, gamma]}
      normal: {op: Add, inputs: [weighted, beta]}
      q: {op: MatMul, inputs: [normal, wq]}
      q_biased: {op: Add, inputs: [q, bq]}
      q_heads: {op: Reshape, inputs: [q_biased, [0, 0, 2, 4]]}
      queries: {op: Transpose, inputs: [q_heads], with: {perm: [0, 2, 1, 3]}}
      k: {op: MatMul, inputs: [normal, wk]}
      k_biased: {op: Add, inputs: [k, bk]}
      k_heads: {op: Reshape, inputs: [k_biased, [0, 0, 2, 4]]}
      keys: {op: Transpose, inputs: [k_heads], with: {perm: [0, 2, 3, 1]}}
      v: {op: MatMul, inputs: [normal, wv]}
      v_biased: {op: Add, inputs: [v, bv]}
      v_heads: {op: Reshape, inputs: [v_biased, [0, 0, 2, 4]]}
      values: {op: Transpose, inputs: [v_heads], with: {perm: [0, 2, 1, 3]}}
      scores: {op: MatMul, inputs: [queries, keys]}
      scaled: {op: Div, inputs: [scores, 2]}
      added: {op: Add, inputs: [scaled, penalties]}
      weights: {op: Softmax, inputs: [added], with: {axis: 3}}
      mixed: {op: MatMul, inputs: [weights, values]}
      joined: {op: Transpose, inputs: [mixed], with: {perm: [0, 2, 1, 3]}}
      context: {op: Reshape, inputs: [joined, [0, 0, 8]]}
      product: {op: MatMul, inputs: [context, wo]}
      dense: {op: Add, inputs: [product, bo]}
      y: {op: Add, inputs: [dense, normal]}

  # Llama's rotary embedding. OpenVINO makes RoPE of it. The tables are any values, so that their
  # two halves differ.
  rotary_by_halves:
    axes:
      spelling: [sliced, split, heads_second]
      tables:
        shared: [1, 1, 3, 8]
        per_sample: [2, 1, 3, 8]
        one_position: [1, 1, 1, 8]
        per_head: [1, 2, 3, 8]
        one_column: [1, 1, 3, 1]
    let:
      halved: "spelling == 'split'"
    inputs:
      x: {shape: "[2, 3, 2, 8] if spelling == 'heads_second' else [2, 2, 3, 8]"}
      cos: {shape: tables}
      sin: {shape: tables}
    nodes:
      heads: {op: Transpose, inputs: [x], with: {perm: [0, 2, 1, 3]}, when: "spelling == 'heads_second'"}
      low: {op: Split, inputs: [heads, [4, 4]], with: {axis: 3}, also: [high], when: halved}
      front: {op: Slice, inputs: [heads, [0], [4], [3], [1]], when: not halved}
      back: {op: Slice, inputs: [heads, [4], [9223372036854775807], [3], [1]], when: not halved}
      minus: {op: Neg, inputs: ["'high' if halved else 'back'"]}
      turned: {op: Concat, inputs: [minus, "'low' if halved else 'front'"], with: {axis: -1}}
      along: {op: Mul, inputs: [heads, cos]}
      across: {op: Mul, inputs: [turned, sin]}
      y: {op: Add, inputs: [along, across]}
