# Scatters that reduce. Without a reduction, no two updates may address one element.
sweeps:
  sizes:
    cross: {dtype: [float32, float16, int64, int32], reduction: [none, add, mul, max, min]}
    let:
      contents: "'small' if reduction in ['add', 'mul', 'mean'] else 'mixed'"
      spread: "('distinct_' if reduction == 'none' else '') + ('backward_indices' if backward else 'indices')"
    patterns:
      # A long product of other floats would leave the type's range.
      updates: "'near_one' if reduction == 'mul' and 'float' in dtype else None"
    values:
      special: {updates: [nan_last, inf_middle, minus_inf_first]}
      overwritten: {data: [nan_middle, inf_last]}
      negative: {data: [below_zero], updates: [below_zero]}
      integers: {data: [powers], updates: [powers]}
    cases: 23
  # Reductions with many updates to few places, where threads race and counters overflow.
  crowded:
    pick: {reduction: add}
    let: {contents: "'positive'", targets: 4, lookups: 1100, width: 5}
    inputs:
      indices: {value: null}
    patterns:
      indices: "pattern('indices', targets)"
      updates: "'near_one' if reduction == 'mul' else None"
    cases: 0
    open_cases: 0
    rerun_cases: 0
    # Kernels start threads from about a quarter of a million updates on. A lost update hides in the
    # bound of a long sum of floats, so some sums are short, and some are of integers.
    layers:
      crowded_mean: {reduction: mean}
      crowded_min: {reduction: min, targets: 300, lookups: 4000}
      racing_rows: {lookups: 4000, width: 80, repeats: 10}
      racing_wide_rows: {targets: 2, lookups: 40, width: 8000, repeats: 10}
      racing_integers: {dtype: int64, lookups: 1200, width: 256, repeats: 10}
      racing_maxima: {reduction: max, lookups: 100, width: 3000, repeats: 10}
      racing_products: {reduction: mul, lookups: 500, width: 600, repeats: 20, from: deep}
      racing_elements: {dtype: int32, targets: 16, lookups: 280000, width: 1, repeats: 5}
