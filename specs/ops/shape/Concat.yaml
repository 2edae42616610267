op: Concat
use: [moving, along, moving_along, shape_parts, concat_layers]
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
  other_sizes_match:
    inputs: {inputs: {shape: [[3, 2, 4], [3, 3, 4]]}}
    says: All input tensors must have the same shape, except for the dimension size of the axis to concatenate on.
sweeps:
  sizes:
    sizes: {length: {most: 4100, also: [70001]}, count: {usual: 2, least: 2, most: 33, also: [64]}}
    cross: {dtype: [float32, float16, int64, uint8, int8, bool], constants: all}
    choices:
      shares: [ragged, equal, single]
    let:
      further: "[length if shares == 'equal' else 1 if shares == 'single' else length * (i % 3) // 2 + i % 4 + 1 for i in range(1, count)]"
    cost: "count * (2 * lanes * length + 200)"
    inputs:
      inputs: {shape: "[[*dims[:at], n, *dims[at + 1:]] for n in [length, *further]]"}
    cases: 28
    open_cases: 8
  positions:
    let: {length: "lengths[0]", further: "lengths[1:]"}
