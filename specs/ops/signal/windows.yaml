use: [options]
axes:
  # A window's values lie between 0 and 1, so integers would test nothing but an unnamed rounding.
  made: {values: [float32, float64, float16, bfloat16], form: true}
  length: {values: [8, 5, 2, 65], form: true}
  periodic: [1, 0]
inputs:
  size: {value: length, constant: either}
attributes: {output_datatype: made, periodic: periodic}
traits:
  constant_size: "size.constant"
glossary:
  constant_size: size is an initializer
sizes:
  points: {measure: size.max, counts: points, usual: 8, least: 2, most: 4099, also: [400]}
sweeps:
  lengths:
    sizes: {points: {}}
    cross: {periodic: all, size_constant: all, made: [float32, float64]}
    let: {length: points}
    cases: 2
    open_cases: 0
ops:
  BlackmanWindow:
  HannWindow:
  HammingWindow:
    axes:
      alpha: [0.54, 0.625]
      beta: [0.46, 0.25]
    attributes: {alpha: alpha, beta: beta}
