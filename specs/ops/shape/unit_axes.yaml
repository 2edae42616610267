use: [moving, moving_views, folding]
axes:
  negative: {values: [false, true], form: true}
  constants: {values: [true, false], form: true}
let:
  listed: "None if chosen is None else [a - total if negative else a for a in chosen]"
inputs:
  data: {shape: size, data: contents}
  axes: {value: listed, when: "opset >= 13 and chosen is not None", constant: constants}
attributes:
  axes: "listed if opset < 13 else None"
traits:
  named_axes: "len(resolved.given_axes or [])"
  negative_axes: "min(resolved.given_axes or [0]) < 0"
  unsorted_axes: "resolved.axes != sorted(resolved.axes)"
  constant_axes: "all(t.constant for t in inputs[1:])"
  output_rank: "len(outputs[0].shape)"
glossary:
  named_axes: how many axes are named
  negative_axes: an axis counts from the back
  unsorted_axes: the axes are not in rising order
  constant_axes: the axes are not fed at run time
  output_rank: the number of axes of the output
invalid:
  axes_in_range:
    set: {listed: [7]}
    says:
      - Accepted range is [-r, r-1] where r = rank(data).
      - Accepted range is [-r, r-1] where r = rank(expanded).
sweeps:
  sizes:
    cross: {negative: all, constants: all}
    cases: 6
    open_cases: 6
    rerun_cases: 3
ops:
  Squeeze:
    axes:
      change:
        values:
          first: {size: [1, 3, 1, 2], chosen: [0]}
          last: {size: [1, 3, 2, 1], chosen: [3]}
          unsorted: {size: [1, 3, 1, 2, 1], chosen: [4, 0]}
          every: {size: [1, 3, 1, 2], chosen: null}
          nothing: {size: [2, 3], chosen: null}
          to_scalar: {size: [1, 1], chosen: [0, 1]}
          empty: {size: [1, 0, 1], chosen: [2]}
        form: true
    let: {total: "len(size)"}
    invalid:
      squeezed_size_is_one:
        set: {listed: [1]}
        says: If an axis is selected with shape entry not equal to one, an error is raised.
    sweeps:
      sizes:
        choices:
          frame:
            first: {order: [1, rows, 1, columns], chosen: [0]}
            inner: {order: [1, rows, 1, columns], chosen: [2]}
            pooled: {order: [rows, columns, 1, 1], chosen: [2, 3]}
            every: {order: [1, rows, 1, columns], chosen: null}
            eight_axes: {order: [1, 2, 1, rows, 1, 1, columns, 1], chosen: [7, 0, 4]}
  Unsqueeze:
    axes:
      change:
        values:
          first: {size: [3, 2], chosen: [0]}
          last: {size: [3, 2], chosen: [2]}
          several: {size: [3, 2], chosen: [0, 2, 4]}
          unsorted: {size: [3, 2, 4], chosen: [3, 1]}
          scalar: {size: [], chosen: [0]}
          empty: {size: [0, 2], chosen: [1]}
        form: true
    let: {total: "len(size) + len(chosen)"}
    invalid:
      axes_distinct:
        set: {listed: [1, 1]}
        says: "`axes` should not contain any duplicate entries. It is an error if it contains duplicates."
    sweeps:
      sizes:
        choices:
          chosen: {first: [0], last: [2], mask: [1, 2], channels: [3, 2], eight_axes: [7, 0, 2, 3, 5, 6]}
        let: {size: "[rows, columns]"}
