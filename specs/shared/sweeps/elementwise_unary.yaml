# Functions of one tensor. The ladder is left to those that most models have.
use: [elementwise, folding]
sweeps:
  sizes:
    sizes: {length: {usual: 37}}
    cross: {dtype: [float32, float16, float64, int32, uint8, bool]}
    let: {size: "[length]"}
    ladder: false
    cases: 3
    limit: 10000
    layers:
      whole_vectors: {length: 256}
      threads: {length: 66559}
  # Some engines keep the channels in blocks, or give each thread some planes.
  planes:
    sizes: {width: {most: 160}, channels: {most: 320}, batch: {usual: 2, most: 5}}
    let: {size: "[batch, channels, 3, width]"}
    ladder: false
    cases: 2
    limit: 5000
    open_cases: 1
    rerun_cases: 0
  # In three rows, a lone value lies in the tensor's first place, in a middle one and in its last.
  values:
    sizes: {width: {usual: 85}}
    cross: {dtype: [float32, float16, float64, int32, int64, uint8, int8, int16, uint16, uint32, uint64]}
    let: {size: "[3, width]"}
    along: {first: "[-1]"}
    ladder: false
    cases: 0
    open_cases: 0
    rerun_cases: 0
    values:
      special: {first: [nan_first, inf_first, minus_inf_first]}
      floats: {first: [any_magnitude, largest, subnormal, beside_halves]}
      integers: {first: [powers, ends]}
  folded:
    let: {size: [3, 29]}
    choices: {telling: [beside_halves, any_magnitude]}
    patterns: {first: "telling if 'float' in dtype else 'powers'"}
