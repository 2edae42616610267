op: Range
use: [options]
axes:
  span:
    values:
      rising: {ends: [1, 11, 3]}
      onto_limit: {ends: [2, 10, 2]}
      falling: {ends: [9, -2, -3]}
      empty: {ends: [5, 2, 1]}
      fractions: {ends: [-0.5, 1.3, 0.25]}
      tenths: {ends: [0.05, 2, 0.1]}
      far: {ends: [0, 5, 1]}
    form: true
  stash: {values: [float32, float64], once: [float64], form: true}
  constants: {values: [false, true], form: true}
let:
  origin: "0 if span != 'far' else 2 ** 53 if dtype == 'int64' else 2 ** 24 if dtype in ['int32', 'float64'] else 100"
require: ["'float' in dtype or span not in ['fractions', 'tenths']"]
inputs:
  start: {value: "origin + ends[0]", constant: constants}
  limit: {value: "origin + ends[1]", constant: false}
  delta: {value: "ends[2]", constant: constants}
attributes: {stash_type: stash}
traits:
  falling: "delta.max < 0"
  fractional: "delta.max % 1 != 0"
  whole_steps: "(limit.max - start.max) % delta.max == 0"
  large_values: "start.peak >= 2 ** 24"
  empty_output: "output.size == 0"
  constant_delta: "delta.constant"
glossary:
  falling: delta is below zero
  fractional: delta is no integer
  whole_steps: a step would land on the limit
  large_values: start is at least 2^24
  empty_output: the output has no elements
  constant_delta: start and delta are initializers
sizes:
  length: {measure: output.size, counts: elements, usual: 12, most: 70001}
sweeps:
  sizes:
    sizes: {length: {}}
    cross: {dtype: [float32, int64, int32, float64, int16], constants: all}
    choices:
      share: [1, 3]
      place: [zero, negative, far]
      step: [1, -1, 3, -7, 0.1, -0.25]
    let:
      count: "(length + share - 1) // share"
      far: "2 ** 53 + 1 if dtype == 'int64' else 2 ** 24 + 1 if dtype in ['int32', 'float64'] else 1000"
      origin: "0 if place == 'zero' else far if place == 'far' else -count // 2"
      # A limit between two steps leaves no doubt about the number of elements.
      ends: "[0, (count - 0.5) * step if 'float' in dtype else count * step - int(step / 2), step]"
    require: ["'float' in dtype or step % 1 == 0", "dtype != 'int16' or abs(origin) + abs(ends[1]) < 32767"]
    cases: 24
    open_cases: 0
    rerun_cases: 6
  limits:
    choices:
      telling:
        across_int32: {dtype: int64, ends: [2147483645, 2147483651, 1]}
        across_uint32: {dtype: int64, ends: [4294967299, 4294967291, -2]}
        wide_step: {dtype: int64, ends: [1, 40000000000, 4294967297]}
        wider_step: {dtype: int64, ends: [0, 50000000000000000, 9007199254740993]}
        # A count that is worked out in floats loses the last element.
        just_past_a_step: {dtype: int64, ends: [0, 54043195528445953, 18014398509481984]}
        int32_just_past_a_step: {dtype: int32, ends: [0, 201326593, 67108864]}
        int64_top: {dtype: int64, ends: [9223372036854775800, 9223372036854775807, 3]}
        int64_bottom: {dtype: int64, ends: [-9223372036854775801, -9223372036854775808, -3]}
        int32_top: {dtype: int32, ends: [2147483640, 2147483647, 3]}
        int32_bottom: {dtype: int32, ends: [-2147483641, -2147483648, -3]}
        int32_wide_step: {dtype: int32, ends: [0, 2147483647, 500000001]}
        int16_top: {dtype: int16, ends: [0, 32767, 5000]}
        step_past_limit: {dtype: int32, ends: [3, 5, 100]}
        equal_ends: {dtype: float32, ends: [4, 4, 1]}
        falling_away: {dtype: int64, ends: [2, 5, -1]}
        tiny_step: {dtype: float32, ends: [0, 9.5e-12, 1.0e-12]}
        huge_step: {dtype: float32, ends: [-1.0e+30, 8.5e+30, 1.0e+30]}
        fine_step: {dtype: float64, ends: [0, 9.5e-9, 1.0e-9]}
      # With three constants, engines fold the node with other code.
      folded: [false, true]
    let: {constants: folded}
    inputs:
      limit: {constant: folded}
    ladder: false
    cases: 24
    open_cases: 0
    rerun_cases: 0
