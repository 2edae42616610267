use: [tensor, values, along]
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
      axis_in_range: {set: {counted: 7}}
  CumProd:
    axes: *directions
    let: {edge: "'sparse'"}
    inputs: *axis_input
    attributes: *flags
    traits: *axis_traits
    glossary: *axis_words
    invalid: *beyond
  LogCumSumExp:
    axes:
      contents: {values: [mixed, large, lowest, special], form: true}
    inputs:
      first: {shape: dims, data: contents}
