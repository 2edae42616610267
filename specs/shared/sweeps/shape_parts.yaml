# Concat and Split with an empty or a one-element part in each position, among few and among many.
sweeps:
  positions:
    cross: {place: all, constants: all, negative: all}
    choices:
      lengths:
        empty_first: [0, 3]
        empty_last: [3, 0]
        empty_ends: [0, 3, 0]
        empty_first_two: [0, 0, 3, 2]
        empty_last_two: [2, 3, 0, 0]
        all_empty: [0, 0]
        single_first: [1, 3]
        single_last: [3, 1]
        all_single: [1, 1, 1]
        many_empty_first: [0, 3, 2, 4, 2, 3, 2, 4, 2, 3, 2, 4, 1]
        many_empty_inside: [2, 0, 2, 4, 1, 3, 0, 0, 2, 3, 2, 0, 3]
        many_empty_last: [1, 3, 2, 4, 2, 3, 2, 4, 2, 3, 2, 4, 0]
        many_empty_but_last: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3]
        many_single: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
      others: {plain: [3, 2, 3], unit: [1, 1, 1]}
    ladder: false
    cases: 20
    open_cases: 0
    rerun_cases: 0
