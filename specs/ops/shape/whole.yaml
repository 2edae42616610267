use: [moving, folding]
axes:
  size:
    values: {plain: [2, 3, 4], matrix: [3, 5], vector: [5], image: [2, 1, 3, 4], scalar: [], empty: [2, 0, 3]}
    rare: [scalar, empty]
    form: true
inputs:
  first: {shape: size, data: contents}
ops:
  Identity:
    use: [moving_views]
    sweeps:
      sizes:
        choices:
          order: {matrix: [rows, columns], image: [2, 3, rows, columns], seven_axes: [2, 1, 2, 1, 3, rows, columns]}
        values:
          telling: {input: [nan_last, any_magnitude, powers, ends]}
  Size:
    use: [moving_views]
    sweeps:
      sizes:
        choices:
          order: {matrix: [rows, columns], image: [2, 3, rows, columns], seven_axes: [2, 1, 2, 1, 3, rows, columns]}
  NonZero:
    use: [moving_planes]
    axes:
      contents: {values: [sparse, special], form: true}
    sweeps:
      sizes:
        sizes: {columns: {most: 70001}, rows: {most: 140, also: [40001]}}
        cross: {dtype: [float32, bool, int64, int32, uint8, float64]}
        choices:
          order: {matrix: [rows, columns], vector: [columns], image: [2, 3, rows, columns], six_axes: [2, 1, 2, 3, rows, columns]}
        require: ["'rows' in order or rows < 100"]
        values:
          # A detour through a narrower type turns some of these into zeros.
          telling: {X: [nan_last, minus_inf_first, smallest, square_underflow, powers, ends, below_zero, equal=0]}
        cost: "12 * rows * columns"
        rerun_cases: 3
  Shape:
    use: [options, moving_views]
    axes:
      start: [0, 1, -1, -9, 9]
      end: {absent: null, second: 2, negative: -1, beyond: 9, zero: 0}
    attributes: {start: start, end: end}
    sweeps:
      sizes:
        choices:
          order: {matrix: [rows, columns], image: [2, 3, rows, columns], seven_axes: [2, 1, 2, 1, 3, rows, columns]}
        cross: {start: [0, 1, -1], end: [absent, negative]}
        open_cases: 6
        layers:
          beyond_float32: {size: [0, 16777217]}
  Flatten:
    use: [options, moving_views]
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
      axis_in_range:
        attributes: {axis: 4}
        says: The value for axis must be in the range [-r, r], where r is the rank of the input tensor.
    sweeps:
      sizes:
        choices:
          order: {matrix: [rows, columns], image: [2, 3, rows, columns], seven_axes: [2, 1, 2, 1, 3, rows, columns]}
        cross: {place: all}
        open_cases: 6
        layers:
          resnet_classifier: {size: [2, 2048, 1, 1]}
  Transpose:
    use: [shape_transposes, transpose_layers]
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
      perm_is_permutation:
        attributes: {perm: [0, 0, 1]}
        says: "`perm` must contain each axis index in `[0, n-1]` exactly once"
  Tile:
    use: [moving_copies]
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
      repeats_per_axis:
        inputs: {repeats: {value: [2, 2]}}
        says: 1D int64 tensor of the same length as input's dimension number
    sweeps:
      sizes:
        choices:
          frame:
            inner: {order: [rows, columns], growth: [1, copies]}
            outer: {order: [rows, columns], growth: [copies, 1]}
            both: {order: [rows, columns], growth: [2, copies]}
            batch: {order: [1, rows, columns], growth: [copies, 1, 1]}
            middle: {order: [2, rows, columns], growth: [1, copies, 1]}
            batch_and_middle: {order: [rows, 1, columns], growth: [3, copies, 1]}
            elements: {order: [rows, columns, 1], growth: [1, 1, copies]}
            six_axes: {order: [2, 1, rows, 1, 2, columns], growth: [1, 2, 1, copies, 2, 1]}
        inputs:
          repeats: {value: factors}
        layers:
          detector_grid: {size: [1, 80, 1], factors: [80, 1, 3]}
          decoder_beams: {size: [1, 37, 512], factors: [5, 1, 1]}
  Trilu:
    use: [options, moving_planes]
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
      input_has_matrices:
        set: {size: [4]}
        says: Input tensor of rank 2 or higher.
    sweeps:
      sizes:
        sizes: {columns: {most: 600}, rows: {most: 600}}
        cross: {dtype: [float32, int64, float16, bool], upper: all, constants: all}
        choices:
          offset: [main, above, below, half_above, half_below, top_corner, bottom_corner]
          order: {matrix: [rows, columns], square: [columns, columns], stack: [3, rows, columns], five_axes: [2, 1, 2, rows, columns]}
        let:
          diagonal: >-
            0 if offset == 'main' else 1 if offset == 'above' else -1 if offset == 'below'
            else size[-1] // 2 if offset == 'half_above' else -(size[-2] // 2) if offset == 'half_below'
            else size[-1] - 1 if offset == 'top_corner' else 1 - size[-2]
        require: ["'rows' in order or (rows <= 3 and columns < 300)"]
        along: {input: "[-1]"}
        values:
          # A product with a mask would turn these into NaN.
          special: {input: [nan_first, inf_last, minus_inf_rows]}
        cost: "4 * size[-2] * columns"
        cases: 16
        open_cases: 4
        rerun_cases: 3
        layers:
          decoder_causal_mask: {size: [300, 300], upper: 1, offset: above, patterns: {input: minus_inf_rows}}
          decoder_mask_with_cache: {size: [1, 1, 37, 300], upper: 0, diagonal: 263, constants: false, dtype: bool}
      limits:
        cross: {upper: all}
        choices:
          diagonal: [4294967297, -4294967297, 2147483647, -2147483648, 9223372036854775807, -9223372036854775808]
        ladder: false
        cases: 12
        open_cases: 0
        rerun_cases: 0
