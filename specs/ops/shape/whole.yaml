use: [moving]
axes:
  size:
    values: {plain: [2, 3, 4], matrix: [3, 5], vector: [5], image: [2, 1, 3, 4], scalar: [], empty: [2, 0, 3]}
    rare: [scalar, empty]
    form: true
inputs:
  first: {shape: size, data: contents}
ops:
  Identity:
  Size:
  NonZero:
    axes:
      contents: {values: [sparse, special], form: true}
  Shape:
    use: [options]
    axes:
      start: [0, 1, -1, -9, 9]
      end: {absent: null, second: 2, negative: -1, beyond: 9, zero: 0}
    attributes: {start: start, end: end}
  Flatten:
    use: [options]
    axes:
      place: [second, first, end, negative, most_negative]
    require: ["len(size) > 0 or place == 'first'"]
    attributes:
      axis: "1 if place == 'second' else 0 if place == 'first' else len(size) if place == 'end' else -1 if place == 'negative' else -len(size)"
    traits:
      negative_axis: "axis < 0"
      after_last_axis: "axis == rank"
    glossary:
      negative_axis: the axis counts from the back
      after_last_axis: axis equals the rank
    invalid:
      axis_in_range: {attributes: {axis: 4}}
  Transpose:
    axes:
      size:
        values: {plain: [2, 3, 4], matrix: [9, 17], image: [2, 3, 4, 5], unit: [3, 1, 1, 2], deep: [2, 3, 1, 2, 3], scalar: [], empty: [2, 0, 3]}
        once: [scalar, empty]
        form: true
      order: [absent, same, rotated, channels_last, last_two]
    let:
      n: "len(size)"
    require: ["n > 0 or order == 'absent'"]
    attributes:
      perm: >-
        None if order == 'absent' else range(n) if order == 'same' else [n - 1, *range(n - 1)] if order == 'rotated'
        else [0, *range(2, n), 1] if order == 'channels_last' else [*range(n - 2), n - 1, n - 2]
    traits:
      has_perm: "perm is not None"
      moves_last_axis: "rank > 1 and (perm is None or perm[-1] != rank - 1)"
      own_inverse: "perm is None or all(perm[perm[a]] == a for a in range(rank))"
    glossary:
      has_perm: perm is given
      moves_last_axis: the innermost axis changes its place
      own_inverse: the permutation undoes itself
    invalid:
      perm_is_permutation: {attributes: {perm: [0, 0, 1]}}
  Tile:
    axes:
      times: {uneven: [2, 1, 3, 2], inner: [3, 1, 1, 1], outer: [1, 2, 2, 2], same: [1, 1, 1, 1], none: [0, 2, 1, 1]}
      constants: {values: [true, false], form: true}
    inputs:
      repeats: {value: "reversed(times[:len(size)])", constant: constants}
    traits:
      repeats_last_axis: "rank > 0 and repeats.values[-1] > 1"
      repeated_axes: "sum([n > 1 for n in repeats.values])"
      constant_repeats: "repeats.constant"
    glossary:
      repeats_last_axis: the innermost axis is repeated
      repeated_axes: how many axes are repeated
      constant_repeats: repeats is an initializer
    invalid:
      repeats_per_axis: {inputs: {repeats: {value: [2, 2]}}}
      repeats_not_negative: {inputs: {repeats: {value: [1, -1, 1]}}}
  Trilu:
    use: [options]
    axes:
      size: {values: {square: [4, 4], wide: [2, 3, 5], tall: [2, 1, 5, 2], row: [1, 4], empty: [0, 3]}, once: [empty], form: true}
      upper: [1, 0]
      diagonal: {absent: null, above: 1, below: -1, far_above: 9, far_below: -9}
      constants: {values: [true, false], form: true}
    inputs:
      k: {value: diagonal, when: "diagonal is not None", constant: constants}
    attributes: {upper: upper}
    traits:
      diagonal: "None if k is None else k.max"
      square: "input.shape[-1] == input.shape[-2]"
      constant_k: "k is None or k.constant"
    glossary:
      diagonal: the value of k
      square: the matrices are square
      constant_k: k is not fed at run time
    invalid:
      input_has_matrices: {set: {size: [4]}}
