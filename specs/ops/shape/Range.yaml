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
