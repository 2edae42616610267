use: [tensor, values, along, reduce_lines, reduce_shapes, folding]
axes:
  contents: {values: [plain, edge], form: true}
inputs:
  first: {shape: dims, data: "'small' if contents == 'plain' else 'special' if 'float' in dtype else edge"}
ops:
  CumSum:
    axes: &directions
      exclusive: [0, 1]
      reverse: [0, 1]
      axis_dtype: {values: [int64, int32], form: true}
      constants: {values: [true, false], form: true}
    let: {edge: "'large'"}
    inputs: &axis_input
      axis: {value: counted, dtype: axis_dtype, constant: constants}
    attributes: &flags {axis: null, exclusive: exclusive, reverse: reverse}
    traits: &axis_traits {axis_dtype: "axis.dtype", constant_axis: "axis.constant"}
    glossary: &axis_words {axis_dtype: the dtype of axis, constant_axis: axis is an initializer}
    invalid: &beyond
      axis_in_range:
        set: {counted: 7}
        says: Must be in the range [-rank(x), rank(x)-1].
    sweeps:
      rows:
        cross: &options {exclusive: all, reverse: all, constants: all}
        cases: 12
        layers:
          equal_terms: {frame: vector, length: 262151, patterns: {first: equal=0.7}}
          millions_of_equal_terms: {from: deep, frame: vector, length: 3000017, patterns: {first: equal=0.7}}
          half_equal_terms: {dtype: float16, length: 4099, patterns: {first: equal=0.7}}
          sum_beyond_24_bits: {dtype: int32, length: 4099, patterns: {first: offset=9001}}
          sum_beyond_32_bits: {dtype: int64, length: 263, patterns: {first: offset=100000001}}
      strided: {cross: *options}
      # An exclusive sum that subtracts each element from the inclusive one fails beside an infinity.
      row_values:
        cross: {dtype: [float32, float16, int32, int64], exclusive: all, reverse: all}
        values:
          range: {first: [subnormal, powers_to=24, powers_to=53]}
      strided_values: &directed {cross: {exclusive: all, reverse: all}}
      shapes: &other_axis {cross: *options, rerun_cases: 2}
  CumProd:
    axes: *directions
    let: {edge: "'sparse'"}
    inputs: *axis_input
    attributes: *flags
    traits: *axis_traits
    glossary: *axis_words
    invalid: *beyond
    sweeps:
      # Only factors of about 1 in size keep a long product in range.
      rows:
        sizes: {length: {most: 4100}}
        cross: *options
        let: &factors {telling: "'near_one' if 'float' in dtype else 'equal=-1'"}
        layers:
          product_beyond_53_bits: {dtype: int64, length: 39, patterns: {first: equal=3}}
      strided: {cross: *options, let: *factors, cases: 6}
      row_values: {<<: *directed, values: {zeros: {first: [equal=0]}}}
      huge_values: null
      shapes: *other_axis
  LogCumSumExp:
    axes:
      contents: {values: [mixed, large, lowest, special], form: true}
    inputs:
      first: {shape: dims, data: contents}
    use: [reduce_logits]
    sweeps:
      rows: {sizes: {length: {most: 8205}}, limit: 10000}
      strided: {cases: 6, limit: 10000}
