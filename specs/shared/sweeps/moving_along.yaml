# A kernel that works along one axis sees any tensor as [outer, length, inner].
use: [moving_widths]
sizes:
  length: {measure: _length, counts: elements along the axis, usual: 4, most: 70001}
  inner: {measure: "prod(inputs[0].shape[resolved.axis + 1:])", counts: elements in each step along the axis, most: 1100}
  outer: {measure: "prod(inputs[0].shape[:resolved.axis])", counts: slices before the axis, usual: 2, most: 140}
sweeps:
  sizes:
    sizes: {length: {}, inner: {}, outer: {}}
    choices:
      frame:
        middle: {order: [outer, length, inner], at: 1}
        rows: {order: [length, inner], at: 0}
        columns: {order: [outer, length], at: 1}
        vector: {order: [length], at: 0}
        first: {order: [length, outer, inner], at: 0}
        last: {order: [inner, outer, length], at: 2}
        channels: {order: [1, length, outer, inner], at: 1}
        channels_last: {order: [1, inner, outer, length], at: 3}
        tokens: {order: [2, outer, length, inner], at: 2}
        six_axes: {order: [outer, 1, 2, length, 1, inner], at: 3}
    let:
      rank: "len(order)"
      dims: "[length if n == 'length' else inner if n == 'inner' else outer if n == 'outer' else n for n in order]"
      lanes: "inner * outer"
    # The large values of a size must not be spent on a frame that lacks it.
    require: ["'inner' in order or inner < 100", "'outer' in order or outer < 100"]
    cost: "2 * length * lanes"
