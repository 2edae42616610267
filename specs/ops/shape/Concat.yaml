op: Concat
use: [moving, along]
axes:
  length: {values: [4, 1], form: true}
  further: {values: {one: [2], none: [], three: [1, 3, 2], gap: [0, 2], many: [1, 2, 1, 1, 2, 1, 1, 1, 3]}, once: [many], form: true}
  constants: {values: [false, true], form: true}
inputs:
  inputs:
    shape: "[[n if a == at else others[a] for a in range(rank)] for n in [length, *further]]"
    data: contents
    constant: constants
traits:
  count: "len(inputs)"
  empty_part: "any(t.size == 0 for t in inputs)"
  constant_parts: "inputs[-1].constant"
glossary:
  count: the number of inputs
  empty_part: an input has no elements
  constant_parts: the later inputs are initializers
invalid:
  other_sizes_match: {inputs: {inputs: {shape: [[3, 2, 4], [3, 3, 4]]}}}
