use: [broadcasting, elementwise_pairs]
axes:
  count: {values: [2, 1, 3, 5], once: [5], form: true}
inputs:
  data_0: {shape: "[left, right, right[1:], left, []][:count]", data: left_data, constant: constant}
traits:
  count: "len(inputs)"
glossary:
  count: the number of inputs
sweeps:
  values:
    along: {data_0: "[-1]"}
    values:
      lone_first: {first: [nan_first, inf_first]}
      lone_second: {second: [nan_first, minus_inf_first]}
      negative: {data_0: [below_zero]}
  # One number beside a tensor is how exporters write a clamp.
  numbers:
    choices: {turn: 6}
    let: {swapped: "turn % 2 == 1", left: "[1] if swapped else [3, 29]", right: "[3, 29] if swapped else [1]", special: "['nan_first', 'inf_first', 'minus_inf_first'][turn // 2]"}
    patterns: {data_0: special}
    cases: 1
    open_cases: 0
    rerun_cases: 0
  many:
    sizes: {count: {most: 33, also: [64]}, columns: {usual: 67, most: 1031}}
    cross: {dtype: [float32, float16, int32], constant: all}
    choices: {shapes: [same, mixed, last_largest]}
    inputs:
      data_0:
        shape: >-
          [[3, columns] if shapes == 'same' or n == count - 1 else [columns] if shapes == 'last_largest'
           else [[3, 1], [columns], [3, columns], []][n % 4] for n in range(count)]
        data: "'mixed' if 'float' in dtype else 'narrow'"
    limit: 8000
    open_cases: 1
    rerun_cases: 1
    values:
      lone: {last: [nan_last]}
ops:
  Max: &ordering
    sweeps:
      values:
        values:
          magnitudes: {data_0: [any_magnitude, beside_halves]}
          integers: {data_0: [powers]}
          ends_first: {first: [ends]}
  Mean:
  Min: *ordering
  Sum:
