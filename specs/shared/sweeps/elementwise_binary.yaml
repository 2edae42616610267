# An operator with two inputs, of which either may be the constant.
use: [elementwise_pairs, folding]
traits:
  constant_first: "inputs[0].constant"
glossary:
  constant_first: the first input is an initializer
sweeps:
  broadcasts:
    inputs:
      first: {constant: "constant and swapped"}
      second: {constant: "constant and not swapped"}
  values:
    along: {first: "[-1]", second: "[-1]"}
    values:
      lone_first: {first: [nan_first]}
      lone_second: {second: [nan_first]}
      magnitudes: {first: [any_magnitude], second: [any_magnitude]}
      neighbours: {first: [beside_halves], second: [beside_halves]}
      powers: {first: [powers], second: [powers]}
  folded:
    let: {left: [3, 29], right: [29]}
    cross: {contents: all}
    cases: 2
