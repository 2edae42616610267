# The ends of the range beside ordinary numbers, and single numbers that engines have shortcuts for.
use: [elementwise_binary]
sweeps:
  values:
    values:
      largest: {first: [largest], second: [largest]}
      subnormal: {first: [subnormal], second: [subnormal]}
      ends_first: {first: [ends]}
      ends_second: {second: [ends]}
  float_numbers:
    choices: {turn: 12}
    let:
      numbers: "[0, 1, -1, 3, inf, nan]"
      number: "numbers[turn // 2]"
      swapped: "turn % 2 == 1"
    inputs:
      first: {shape: "[] if swapped else [3, 29]", value: "number if swapped else None", data: special}
      second: {shape: "[3, 29] if swapped else []", value: "None if swapped else number", data: special, constant: "not swapped"}
    cases: 1
    open_cases: 0
    rerun_cases: 0
  # A division by a constant becomes a shift or a product, which rounds negative numbers down.
  integer_numbers:
    cross: {dtype: [int32, int64, int8, uint8], constant: all}
    choices: {number: [1, 2, 7, 64, -1, -4]}
    require: ["number > 0 or 'uint' not in dtype"]
    inputs:
      first: {shape: [3, 29], data: "'narrow' if '8' in dtype or number == -1 else 'mixed'"}
      second: {shape: [], value: number}
    cases: 6
    open_cases: 0
    rerun_cases: 1
