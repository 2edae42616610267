use: [tensor, values, along, reduce_extremes, reduce_shapes, folding]
axes:
  dtype: {values: onnx, once: [int16, uint16, uint32, uint64, bfloat16], form: true}
  contents: {values: [distinct, repeated, large, lowest], form: true}
inputs:
  first: {shape: dims, data: contents}
traits:
  ties: "resolved.ties"
glossary:
  ties: equal values compete
ops:
  ArgMax: &arg
    axes:
      keepdims: [1, 0]
      select_last_index: [0, 1]
    require: ["opset >= 12 or (contents == 'distinct' and others[0] > 0)"]
    attributes: {keepdims: keepdims, select_last_index: select_last_index}
    use: [arg_max_layers]
    sweeps: &arg_sweeps
      rows: &options {cross: {keepdims: all, select_last_index: all}}
      strided: *options
      shapes: *options
      row_values: &ties {cross: {select_last_index: all}}
      strided_values: *ties
      # Equal values in different lanes, blocks and threads.
      ties: &long_ties
        sizes: {length: {}, inner: {most: 67}}
        cross: {dtype: [float32, int32], select_last_index: all}
        choices: {strided: [false, true]}
        pick: {contents: repeated, place: middle}
        let: {dims: "[3, length, inner if strided else 1]"}
        cost: "prod(dims)"
        ladder: false
        open_cases: 0
        rerun_cases: 0
  ArgMin:
    <<: *arg
    sweeps:
      <<: *arg_sweeps
      rows: &lowest {<<: *options, let: {telling: "'troughs'"}}
      strided: *lowest
  TopK:
    axes:
      share: [half, one, all]
      largest: [1, 0]
      ordered: {values: [1, 0], form: true}
      constants: {values: [true, false], form: true}
    inputs:
      K: {value: "[1 if share == 'one' else length if share == 'all' else (length + 1) // 2]", constant: constants}
    attributes: {largest: largest, sorted: ordered}
    traits:
      takes_one: "K.max == 1"
      takes_all: "K.max == _length"
      constant_k: "K.constant"
    glossary:
      takes_one: K is 1
      takes_all: K is the length of the axis
      constant_k: K is an initializer
    use: [top_k_layers]
    sizes:
      k: {measure: "K.max", counts: elements that are taken, usual: 2, most: 1031}
    sweeps:
      rows:
        sizes: {k: {}}
        cross: {largest: all, ordered: all, constants: all}
        let: &taken {extent: "length if length >= k else 3 * k + 1", telling: "'peaks' if largest else 'troughs'"}
        inputs: &k_input {K: {value: "[1 if share == 'one' else extent if share == 'all' else k]"}}
        cases: 16
        rerun_cases: 3
      strided:
        sizes: {k: {most: 263}}
        cross: {largest: all, share: [half, all]}
        let: *taken
        inputs: *k_input
      row_values: &both_ends {cross: {largest: all, share: all}}
      strided_values: *both_ends
      shapes: {cross: {largest: all, share: all}, let: {length: "dims[at]"}}
      ties:
        <<: *long_ties
        sizes: {length: {most: 4100}, inner: {most: 67}}
        cross: {dtype: [float32, int32], largest: all, share: all}
