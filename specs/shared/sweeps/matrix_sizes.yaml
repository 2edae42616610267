# Products are computed in blocks of rows, terms and columns, and constant operands are packed.
sizes:
  rows: {measure: "inputs[0].shape[-2]", counts: rows, most: 600}
  terms: {measure: "inputs[0].shape[-1]", counts: terms in each sum, usual: 4, most: 4100}
  columns: {measure: "_right.shape[-1] if right_rank > 1 else None", counts: columns, usual: 5, most: 4100}
  batch: {measure: "max(prod(inputs[0].shape[:-2]), prod(_right.shape[:-2]))", counts: matrices in a stack, usual: 2, most: 36}
sweeps:
  blocks:
    sizes: {terms: {}, columns: {}, rows: {}, batch: {}}
    cross: {stacks: [plain, batched, shared_right, shared_left, broadcast, vector_left, vector_right], constants: all}
    let:
      size: "[rows, terms, columns]"
      left: "None if stacks == 'vector_left' else [] if stacks in ['plain', 'shared_left'] else [batch] + [1] * (stacks == 'broadcast')"
      right: "None if stacks == 'vector_right' else [] if stacks in ['plain', 'shared_right'] else [1, 2] if stacks == 'broadcast' else [batch]"
      results: "prod(left_shape[:-1]) * (columns if right is not None else 1) * (prod(right or []) if stacks != 'batched' else 1)"
    # A size that is swept alone must be one that the operands have.
    require:
      - "left is not None or rows == 3 or terms > 4"
      - "right is not None or columns == 5 or terms > 4"
      - "stacks != 'plain' or batch == 2 or size != [3, 4, 5]"
    cost: "prod(left_shape) + prod(right_shape) + results * (2 + terms / 100)"
    limit: 200000
    cases: 60
    open_cases: 15
    rerun_cases: 4
  # Empty and one-element operands, beside each way of broadcasting.
  edges:
    cross: {constants: all}
    choices:
      size:
        no_rows: [0, 3, 2]
        no_terms: [2, 0, 3]
        no_columns: [2, 3, 0]
        single: [1, 1, 1]
        outer: [3, 1, 4]
        column: [3, 4, 1]
        row: [1, 4, 3]
      pairing:
        plain: {left: [], right: []}
        batched: {left: [2], right: [2]}
        shared_right: {left: [2], right: []}
        shared_left: {left: [], right: [3]}
        broadcast: {left: [2, 1], right: [1, 3]}
        vector_matrix: {left: null, right: []}
        matrix_vector: {left: [], right: null}
        vector_stack: {left: null, right: [2]}
        stack_vector: {left: [2], right: null}
        vectors: {left: null, right: null}
    ladder: false
    cases: 24
    rerun_cases: 0
  stackings:
    cross: {constants: all}
    choices:
      pairing:
        one_left: {left: [1], right: [3]}
        one_right: {left: [3], right: [1]}
        ones: {left: [1, 1], right: [1]}
        higher_right: {left: [], right: [1, 1]}
        lower_left: {left: [3], right: [2, 3]}
        lower_right: {left: [2, 3], right: [3]}
        outer_right: {left: [2, 3], right: [2, 1]}
        rank_5: {left: [2, 1, 3], right: [2, 2, 1]}
        rank_7: {left: [2, 1, 2, 1, 2], right: [2, 1, 3, 2]}
        vector_deep: {left: null, right: [2, 3]}
        deep_vector: {left: [2, 3], right: null}
        empty: {left: [0], right: [0]}
        empty_left: {left: [0], right: [1]}
        empty_right: {left: [1], right: [0]}
        empty_shared: {left: [2, 0], right: []}
    ladder: false
    cases: 1
    rerun_cases: 0
