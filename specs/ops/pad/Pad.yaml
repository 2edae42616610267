op: Pad
use: [moving_widths, pad_layers, folding]
strength: 3
axes:
  opset: {values: [11, 13, 18, 19, 21, 23, 24, 25], usual: 19, form: true}
  dtype:
    values: [float32, float64, int64, uint8, float16, bfloat16, int8, int16, int32, uint16, uint32, uint64, bool,
             float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz, float8_e8m0fnu, float4_e2m1fn,
             int4, uint4, int2, uint2]
    rare: [float16, bfloat16, int8, int16, int32, uint16, uint32, uint64, bool,
           float8_e4m3fn, float8_e4m3fnuz, float8_e5m2, float8_e5m2fnuz, float8_e8m0fnu, float4_e2m1fn,
           int4, uint4, int2, uint2]
    form: true
  rank: {values: [1, 2, 3, 4, 5], usual: 4, form: true}
  mode: [constant, reflect, edge, wrap]
  # The innermost axis comes first in `size`, `before` and `after`.
  size:
    values: {plain: [4, 3, 2, 2, 2], unit: [1, 3, 1, 2, 1], empty: [0, 3, 2, 1, 1]}
    rare: [empty]
    form: true
  amount:
    symmetric: {before: [1, 1, 1, 1, 1], after: [1, 1, 1, 1, 1]}
    asymmetric: {before: [2, 0, 1, 0, 1], after: [1, 2, 0, 1, 0]}
    longest: {before: [3, 2, 1, 0, 0], after: [0, 2, 1, 1, 0]}
    beyond_axis: {before: [4, 1, 0, 0, 0], after: [9, 4, 3, 0, 0]}
    none: {before: [0, 0, 0, 0, 0], after: [0, 0, 0, 0, 0]}
    crop: {before: [-1, 0, -1, 0, 0], after: [-1, -1, 0, 0, -1]}
    crop_then_pad: {before: [-1, 1, 0, 0, 0], after: [2, -1, 1, 0, 0]}
    crop_other_axis: {before: [1, -1, 0, -1, 0], after: [2, 0, 1, 0, 0]}
    crop_all: {before: [-4, 0, 0, 0, 0], after: [0, 1, 0, 0, 0]}
  reach: {spatial: [0, 1], innermost: [0], outer: [1, 2, 3, 4], all: [0, 1, 2, 3, 4]}
  fill: [absent, zero, small, extreme]
  listing: {values: [absent, positive, negative, reversed, int32], form: true}
  contents: {values: [distinct, special], form: true}
  constants: {values: [true, false], form: true}
  stated: {values: [false, true], form: true}
cross: [mode, amount, reach]
let:
  tiny: "'float8' in dtype or dtype in ['bool', 'float4_e2m1fn', 'int4', 'uint4', 'int2', 'uint2']"
  # Values that a detour through float32 or float64 would change.
  extreme: >-
    1 if tiny else 2 ** 53 + 1 if dtype in ['int64', 'uint64'] else 2 ** 24 + 1 if dtype in ['int32', 'uint32']
    else 0.1 if dtype == 'float64' else -inf if 'float' in dtype else 127
  padded: "[a for a in range(rank) if rank - 1 - a in reach]"
  listed: "range(rank) if listing == 'absent' else reversed(padded) if listing == 'reversed' else padded"
  # Counted from the innermost axis. A crop takes no more than the axis has.
  begin: "[max(before[i], -size[i]) if i in reach else 0 for i in range(rank)]"
  end: "[max(after[i], -size[i] - min(begin[i], 0)) if i in reach else 0 for i in range(rank)]"
require:
  - "mode != 'wrap' or opset >= 19"
  - "rank > min(reach)"
  - "dtype != 'float8_e8m0fnu' or fill in ['small', 'extreme'] or (fill == 'absent' and mode != 'constant')"
  # Only a constant can fill an axis that has no data.
  - "mode == 'constant' or all(size[i] + min(begin[i], end[i], 0) > 0 or max(begin[i], end[i]) <= 0 for i in range(rank))"
random:
  size: {low: 1, high: 6, count: 5}
  before: {low: -1, high: 4, count: 5}
  after: {low: -1, high: 4, count: 5}
inputs:
  data: {shape: "reversed(size[:rank])", data: contents}
  pads: {value: "[side[rank - 1 - a] for side in [begin, end] for a in listed]", constant: constants}
  constant_value:
    value: "0 if fill == 'zero' else extreme if fill == 'extreme' else 1 if tiny else 7"
    constant: constants
    when: "fill != 'absent'"
  axes:
    value: "[a - rank for a in listed] if listing == 'negative' else listed"
    dtype: "'int32' if listing == 'int32' else 'int64'"
    constant: constants
    when: "listing != 'absent'"
attributes:
  mode: mode
traits:
  _axes: "zip(data.shape, resolved.begin, resolved.end)"
  pads_added: "max(resolved.begin + resolved.end) > 0"
  crops: "min(resolved.begin + resolved.end) < 0"
  crops_and_pads_one_axis: "any(b * e < 0 for n, b, e in _axes)"
  asymmetric_pads: "resolved.begin != resolved.end"
  _listed: "[[resolved.begin[a], resolved.end[a]] for a in (axes.values if axes is not None else range(rank))]"
  uneven_pads: "any(pair != _listed[0] for pair in _listed)"
  pad_reaches_axis: "any(max(b, e) > 0 and max(b, e) >= n + min(b, e, 0) for n, b, e in _axes)"
  pad_beyond_axis: "any(max(b, e) > n + min(b, e, 0) for n, b, e in _axes)"
  begin_beyond_axis: "any(b > n + min(e, 0) for n, b, e in _axes)"
  innermost_padded: "resolved.begin[-1] != 0 or resolved.end[-1] != 0"
  outer_axes: "any(b != 0 or e != 0 for n, b, e in _axes[:-2])"
  nothing_left: "any(n + min(b, 0) + min(e, 0) <= 0 for n, b, e in _axes)"
  has_value: "constant_value is not None"
  nonzero_value: "has_value and any(constant_value.values)"
  has_axes: "axes is not None"
  negative_axes: "has_axes and axes.min < 0"
  unsorted_axes: "has_axes and axes.values != sorted(axes.values)"
  axes_dtype: "axes.dtype if has_axes else None"
  constant_pads: "pads.constant"
  finite: "data.finite"
  empty: "data.size == 0"
  empty_output: "0 in output.shape"
glossary:
  uneven_pads: the pads differ between the axes listed
  rank: the number of axes of the input
  pads_added: a pad is above 0
  crops: a pad is below 0
  crops_and_pads_one_axis: an axis is cropped at one end and padded at the other
  asymmetric_pads: the two ends of an axis are padded differently
  pad_reaches_axis: a pad is at least as long as its cropped axis
  pad_beyond_axis: a pad is longer than its cropped axis
  begin_beyond_axis: a pad at the start is longer than its cropped axis
  innermost_padded: the last axis is padded or cropped
  outer_axes: an axis before the last two is padded or cropped
  nothing_left: an axis is empty, or cropped to nothing
  has_value: constant_value is given
  nonzero_value: constant_value is not 0
  has_axes: axes is given
  negative_axes: axes counts from the back
  unsorted_axes: axes is not in rising order
  axes_dtype: the dtype of axes
  constant_pads: pads is an initializer
  finite: the input holds no NaN or infinity
  empty: the input has no elements
  empty_output: the output has no elements
invalid:
  mode_known:
    attributes: {mode: "'symmetric'"}
    says:
      - "Supported modes: `constant`(default), `reflect`, `edge`, `wrap`"
      - "Supported modes: `constant`(default), `reflect`, `edge`"
  pads_per_axis:
    inputs: {pads: {value: [1, 1, 1, 1]}}
    says:
      - "`pads` should be a 1D tensor of shape [2 * num_axes]"
      - "`pads` should be a 1D tensor of shape [2 * input_rank]."
  constant_value_scalar:
    inputs: {constant_value: {value: [1, 2], when: true}}
    says: A scalar value to be used if the mode chosen is `constant`
  axes_in_range:
    pick: {listing: positive}
    inputs: {axes: {value: [2, 4]}}
    says: Accepted range is [-r, r-1] where r = rank(data).
pinned:
  constant: {porting: A constant, pick: {amount: asymmetric, fill: small}}
  reflect: {porting: Reflection, pick: {mode: reflect, amount: asymmetric}}
  edge: {porting: The edge repeated, pick: {mode: edge, amount: asymmetric}}
sizes:
  columns: {measure: "data.shape[-1]", counts: columns, usual: 6, most: 4100, also: [70001]}
  rows: {measure: "data.shape[-2]", counts: rows, usual: 4, most: 140}
  planes: {measure: "prod(data.shape[:-2])", counts: matrices, most: 140}
  margin: {measure: "max(resolved.begin + resolved.end + [0])", counts: elements in the widest pad, usual: 2, most: 1100}
sweeps:
  sizes:
    sizes: {columns: {}, margin: {}, rows: {}, planes: {}}
    cross:
      dtype: [float32, float16, int64, uint8, int8]
      mode: all
      fill: [small, absent]
      constants: all
    choices:
      sides: [both, uneven, after, before, shifted]
      frame:
        image: {rank: 4, listing: absent}
        three_axes: {rank: 3, listing: absent}
        volume: {rank: 5, listing: absent}
        listed: {rank: 4, listing: negative}
      reach: {spatial: [0, 1], innermost: [0], rows: [1], channels_last: [1, 2], channels: [2], all: [0, 1, 2, 3, 4]}
    let:
      # The small cases have the reflections and the wraps that are longer than their axis.
      widest: "reach[0]"
      size: "[max(n, margin + 1) if i == widest and mode in ['reflect', 'wrap'] else n for i, n in zip(range(5), [columns, rows, planes, 2, 1])]"
      wide: "[min(margin if i == widest else min(margin, 5 - i), size[i] - 1 if mode in ['reflect', 'wrap'] else margin) for i in range(5)]"
      before: "[0 if sides == 'after' else -min(n, s // 3) if sides == 'shifted' else n for n, s in zip(wide, size)]"
      after: "[0 if sides == 'before' else n // 2 if sides == 'uneven' else n for n in wide]"
    require: ["sides != 'shifted' or mode in ['constant', 'edge']"]
    cost: >-
      3 * (columns + 2 * margin * (reach[0] == 0)) * (rows + 2 * margin * (reach[0] == 1) + 4)
      * (planes + 2 * margin * (reach[0] == 2))
    cases: 39
    open_cases: 8
    rerun_cases: 5
  # Many periods of a short axis, and more axes than a kernel's tables may hold.
  periods_and_axes:
    cross: {mode: all}
    choices:
      frame:
        periods: {rank: 2, size: [5, 3], begin: [37, 0], end: [70, 0]}
        periods_of_rows: {rank: 2, size: [19, 3], begin: [0, 20], end: [0, 11]}
        six_axes: {rank: 6, size: [3, 2, 2, 3, 2, 2], begin: [1, 0, 1, 0, 1, 1], end: [2, 1, 0, 1, 0, 1]}
        eight_axes: {rank: 8, size: [3, 2, 1, 2, 1, 2, 2, 2], begin: [0, 1, 0, 0, 0, 1, 0, 1], end: [1, 0, 0, 1, 0, 0, 1, 0]}
    pick: {fill: small}
    ladder: false
    cases: 12
    open_cases: 0
    rerun_cases: 0
  # Values that filling by bytes, or a detour through another type, would change.
  fills:
    cross: {constants: all}
    choices:
      filler:
        not_a_number: {dtype: float32, extreme: .nan}
        minus_zero: {dtype: float32, extreme: -0.0}
        fraction: {dtype: float32, extreme: -1.3}
        lowest: {dtype: float32, extreme: -3.4028234e+38}
        tiny: {dtype: float32, extreme: 1.0e-30}
        half_fraction: {dtype: float16, extreme: -1.3}
        double_beyond_float32: {dtype: float64, extreme: 1.0e+300}
        int8_negative: {dtype: int8, extreme: -5}
        uint8_highest: {dtype: uint8, extreme: 255}
        int16_two_bytes: {dtype: int16, extreme: -259}
        uint16_highest: {dtype: uint16, extreme: 65535}
        int32_lowest: {dtype: int32, extreme: -2147483647}
        uint32_highest: {dtype: uint32, extreme: 4294967295}
        int64_negative: {dtype: int64, extreme: -100}
        int64_highest: {dtype: int64, extreme: 9223372036854775807}
        uint64_highest: {dtype: uint64, extreme: 18446744073709551615}
    pick: {fill: extreme}
    let: {before: "[19, 1, 0, 0]", after: "[2, 1, 0, 0]"}
    ladder: false
    cases: 1
    open_cases: 0
    rerun_cases: 0
  # One model pads another axis in a later run.
  fed_axes:
    cross: {mode: all}
    choices:
      reach: {innermost: [0], rows: [1]}
    pick: {listing: positive, amount: asymmetric, fill: small, constants: false}
    cases: 0
    open_cases: 0
