use: [options, values, reduce_lines, reduce_shapes, folding]
axes:
  dtype: {values: onnx, once: [uint32, uint64, bfloat16], form: true}
  rank: {values: [0, 1, 2, 3, 4], usual: 3, once: [0], form: true}
  over: [last, first, middle, apart, all, absent, none]
  negative: {values: [false, true], form: true}
  keepdims: [1, 0]
  noop: [0, 1]
  size:
    values: {plain: [3, 2, 4, 2], unit: [1, 3, 1, 1], long: [2, 1, 19, 2], empty: [0, 2, 0, 1]}
    rare: [empty]
    form: true
  contents: {values: [plain, edge], form: true}
  constants: {values: [true, false], form: true}
let:
  first_with_input: 18
  by_input: "opset >= first_with_input"
  chosen: >-
    [rank - 1] if over == 'last' else [0] if over == 'first' else [1] if over == 'middle'
    else [2, 0] if over == 'apart' else range(rank) if over == 'all' else []
  listed: "[a - rank if negative else a for a in chosen]"
  plain: "'small'"
  edge: "'special' if 'float' in dtype else 'large'"
require:
  - "rank >= (3 if over in ['middle', 'apart'] else 0 if over in ['absent', 'none'] else 1)"
  - "by_input or over != 'none'"
  - "opset >= 13 or (rank > 0 and size[0] > 0)"
random:
  size: {low: 1, high: 6, count: 4}
inputs:
  data: {shape: "size[:rank]", data: "plain if contents == 'plain' else edge"}
  axes: {value: listed, when: "by_input and over != 'absent'", constant: constants}
attributes:
  axes: "listed if listed and not by_input else None"
  keepdims: keepdims
  noop_with_empty_axes: noop
traits:
  has_axes: "resolved.given_axes is not None"
  no_axis_named: "not resolved.given_axes"
  reduced_axes: "len(resolved.axes)"
  negative_axes: "min(resolved.given_axes or [0]) < 0"
  all_axes: "len(resolved.axes) == rank"
  first_axis: "0 in resolved.axes"
  last_axis: "rank - 1 in resolved.axes"
  single_term: "resolved.terms == 1"
  no_terms: "resolved.terms == 0"
  many_terms: "resolved.terms >= 16"
  constant_axes: "all(t.constant for t in inputs[1:])"
glossary:
  has_axes: axes is given
  no_axis_named: axes is absent or empty
  reduced_axes: how many axes are reduced
  negative_axes: an axis counts from the back
  all_axes: every axis is reduced
  first_axis: the outermost axis is reduced
  last_axis: the innermost axis is reduced
  single_term: each result has one term
  no_terms: each result is over an empty set
  many_terms: each result has 16 terms or more
  constant_axes: the axes are not fed at run time
invalid:
  axes_in_range:
    set: {listed: [5]}
    says: Accepted range is [-r, r-1] where r = rank(data).
sizes:
  length: {measure: "resolved.terms", counts: terms of each result, usual: 5, most: 70001}
  outer: {measure: "outputs[0].size // inner", counts: kept elements before the last reduced axis, most: 4100}
  inner: {measure: "prod(data.shape[max(resolved.axes) + 1:])", counts: elements after the last reduced axis, most: 4100}
sweeps:
  folded: {cross: {over: [last, apart, absent], keepdims: all}}
  rows:
    cross: {keepdims: all, constants: all}
    choices:
      frame:
        matrix: {frame: [outer, length], reduced: [1]}
        tokens: {frame: [1, outer, length], reduced: [2]}
        planes: {frame: [1, outer, 2, length], reduced: [2, 3]}
        whole: {frame: [outer, length], reduced: []}
        vector: {frame: [length], reduced: [0]}
    let: &listing {size: dims, chosen: reduced, over: "'last' if chosen else 'absent'", walked: "chosen or range(rank)"}
  strided:
    cross: {keepdims: all}
    choices:
      frame:
        middle: {frame: [outer, length, inner], reduced: [1]}
        columns: {frame: [length, inner], reduced: [0]}
        channels: {frame: [outer, length, 2, inner], reduced: [1]}
        channels_last: {frame: [outer, 2, length, inner], reduced: [1, 2]}
        per_channel: {frame: [outer, inner, 2, length], reduced: [0, 2, 3]}
        apart: {frame: [2, outer, length, inner], reduced: [0, 2]}
    let: *listing
  row_values: &one_axis {let: {size: dims, chosen: "[at]"}}
  strided_values: *one_axis
  huge_values: *one_axis
  # Reducing a whole tensor has a kernel of its own.
  whole_values:
    sizes: {length: {}}
    let: {size: "[length]", rank: 1, over: "'absent'"}
    values:
      lone: {data: [nan, inf_middle]}
    ladder: false
    cases: 0
    open_cases: 0
    rerun_cases: 0
  # Any set of axes, in either order. When they are fed, a later run reduces others.
  shapes:
    choices: {counted_back: null, subset: [1, 2, 3, 5, 6, 9, 10, 11, 12, 13, 14], backward: [false, true]}
    cross: {keepdims: all, constants: all}
    let:
      size: dims
      at: null
      ascending: "[a for a in range(rank) if subset // 2 ** ((rank - 1 - a) % 4) % 2]"
      chosen: "reversed(ascending) if backward else ascending"
    rerun_cases: 2
ops:
  ReduceSum:
    let: {first_with_input: 13}
    use: [reduce_long_sums]
    sweeps:
      rows:
        layers:
          equal_terms: &millions {frame: vector, length: 3000017, patterns: {data: equal=0.7}}
          <<: &integer_sums
            sum_beyond_24_bits: {dtype: int32, outer: 2, length: 4099, patterns: {data: offset=9001}}
            sum_beyond_32_bits: {dtype: int64, length: 263, patterns: {data: offset=100000001}}
      row_values:
        cross: &with_integers {dtype: [float32, float16, int32, int64]}
        values: &sums
          range: {data: [minus_inf_rows, subnormal, powers_to=24, powers_to=53]}
  ReduceL1:
    use: [reduce_long_sums]
    sweeps:
      rows: {layers: *integer_sums}
      row_values: {cross: *with_integers, values: *sums}
  ReduceL2:
    let: &without_large {edge: "'special' if 'float' in dtype else 'sparse'"}
    use: [reduce_long_sums]
    sweeps: &squares
      row_values:
        cross: *with_integers
        values:
          range: {data: [thousands, square_limit, square_underflow, equal=0, powers_to=8, powers_to=24]}
  ReduceSumSquare: {let: *without_large, use: [reduce_long_sums], sweeps: *squares}
  ReduceProd:
    let: *without_large
    sweeps:
      # Only factors of about 1 in size keep a long product in range.
      rows:
        sizes: {length: {most: 4100}}
        let: &factors {telling: "'near_one' if 'float' in dtype else 'equal=-1'"}
        layers:
          product_beyond_24_bits: {dtype: int32, length: 19, patterns: {data: equal=3}}
          product_beyond_53_bits: {dtype: int64, length: 39, patterns: {data: equal=3}}
      strided: {let: *factors}
      row_values: {values: {zeros: {data: [equal=0]}}}
      huge_values: null
  ReduceMean:
    use: [reduce_long_sums, reduce_mean_layers]
    sweeps:
      rows:
        layers:
          <<: *integer_sums
          equal_terms: *millions
          sum_beyond_int32: {dtype: int32, length: 263, patterns: {data: offset=10000001}}
          sum_beyond_float16: {dtype: float16, length: 1031, patterns: {data: offset=100}}
          count_beyond_float16: {dtype: float16, frame: vector, length: 70001, patterns: {data: offset=0.5}}
      row_values:
        cross: *with_integers
        values: {<<: *sums, ends: {data: [largest, ends]}}
  ReduceMax:
    let: &extremes {plain: "'distinct'", edge: "'lowest' if 'float' in dtype else 'large'"}
    axes: &signs
      contents: {values: [plain, edge, negative], form: true}
    inputs: &signed
      data: {shape: "size[:rank]", data: "plain if contents == 'plain' else edge if contents == 'edge' else 'negative'"}
    use: [reduce_extremes]
    sweeps:
      rows: {cross: &with_bool {dtype: [float32, float16, float64, int32, int64, uint8, int8, bool]}}
      short_rows: &short_rows {let: {size: dims}}
      whole_values: &short_too {value_cases: 2}
  ReduceMin:
    let: *extremes
    axes: *signs
    inputs: *signed
    use: [reduce_extremes]
    sweeps:
      rows: {cross: *with_bool, let: &lowest {telling: "'troughs'"}}
      strided: {let: *lowest}
      short_rows: *short_rows
      whole_values: *short_too
  ReduceLogSum:
    axes: &floats
      # Opset 28 dropped the integers, of which Log takes none.
      dtype: {values: [float32, float16, float64, bfloat16], once: [bfloat16], form: true}
    let: {plain: "'positive'", edge: "'repeated'"}
    use: [reduce_long_sums]
    sweeps:
      # A sum below zero has no logarithm.
      row_values: {values: {lone: {data: [nan_middle, inf_last, equal=0, smallest]}}}
      strided_values: {values: {lone: {data: [nan_middle, inf_last]}}}
      huge_values: null
  ReduceLogSumExp:
    axes: *floats
    let: {edge: "'large'"}
    use: [reduce_long_sums, reduce_logits]
    sweeps:
      row_values: {values: {infinite: {data: [equal=inf]}}}
