# Small tensors of up to seven axes, in which one axis may be empty or have one element.
sweeps:
  shapes:
    choices:
      lead: {none: [], five: [2], six: [2, 3], seven: [2, 1, 2]}
      odd_size: [5, 1, 0]
      odd_axis: 4
      counted_back: 4
    cross: {negative: all}
    let:
      dims: "lead + [odd_size if a == odd_axis else [3, 2, 4, 3][a] for a in range(4)]"
      rank: "len(dims)"
      at: "rank - 1 - counted_back"
    ladder: false
    cases: 6
    open_cases: 0
    rerun_cases: 0
