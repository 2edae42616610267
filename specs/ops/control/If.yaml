op: If
use: [subgraphs]
smoke: [holds, cond_constant, boundary, declared]
axes:
  holds: [true, false]
  cond_shape: {values: {scalar: [], vector: [1], matrix: [1, 1]}, once: [matrix], form: true}
  branches:
    values:
      outer: {first: negated_a, second: plain_b}
      constants: {first: ones, second: twos}
      weights: {first: weighted_a, second: weighted_b}
      sizes: {first: joined, second: plain_b}
      pair: {first: pair_of_a, second: pair_of_b}
      nested_if: {first: inner_if, second: plain_b}
      nested_loop: {first: plain_b, second: inner_loop}
      guarded: {first: negated_a, second: out_of_range}
      sequence: {first: both_listed, second: one_listed}
      optional: {first: some, second: nothing}
    form: true
  boundary: {values: [tensors, containers], form: true, when: "branches in ['sequence', 'optional']"}
  inner_holds: {values: [false, true], when: "branches == 'nested_if'"}
cross: [branches, holds, cond_constant, declared]
let:
  dims: [2, 3]
  doubled: "[2 * dims[0], *dims[1:]] if declared == 'sized' else any_shape"
require:
  - "branches != 'sequence' or opset >= 13"
  - "branches != 'optional' or opset >= 16"
  - "branches not in ['constants', 'weights'] or dtype in ['float32', 'int64']"
  - "branches != 'constants' or not outer_constant"
  # Only the branch that is taken may run. With a constant condition, an engine may look at the other.
  - "branches != 'guarded' or holds"
tensors:
  flag: {value: inner_holds, dtype: bool, constant: false}
  rows: {value: [0, 9], dtype: int64, constant: false}
inputs:
  cond: {value: "[holds]", shape: cond_shape, constant: either}
attributes:
  then_branch: first
  else_branch: second
subgraphs:
  negated_a: () => ($dtype$shape y) { y = Neg(a) }
  plain_b: () => ($dtype$shape y) { y = Identity(b) }
  ones: () => ($dtype[2] y) { y = Constant<value = $dtype[2] {1, -1}>() }
  twos: () => ($dtype[2] y) { y = Constant<value = $dtype[2] {2, -2}>() }
  # One name, with other values in each branch.
  weighted_a: () => ($dtype$shape y) <$dtype[3] w = {1, 2, -4}> { y = Mul(a, w) }
  weighted_b: () => ($dtype$shape y) <$dtype[3] w = {-2, 8, 1}> { y = Mul(b, w) }
  joined: () => ($dtype$doubled y) { y = Concat<axis = 0>(a, b) }
  pair_of_a: () => ($dtype$shape y, bool$shape z) { y = Neg(a)  z = Less(a, b) }
  pair_of_b: () => ($dtype$shape y, bool$shape z) { z = Less(b, a)  y = Neg(b) }
  inner_if: |
    () => ($dtype$shape y) {
      own = Concat<axis = 0>(b)
      y = If<then_branch = $inner_then, else_branch = $inner_else>(flag)
    }
  inner_loop: |
    () => ($dtype$shape y) {
      own = Neg(a)
      count = Constant<value = int64 {2}>()
      start = Constant<value = bool {1}>()
      y = Loop<body = step (int64 i, bool going, $dtype$shape x) => (bool more, $dtype$shape sum) {
        more = Identity(going)
        sum = Add(x, own)
      }>(count, start, b)
    }
  out_of_range: () => ($dtype$any_shape y) { y = Gather(b, rows) }
  both_listed: () => (seq($dtype$shape) y) { y = SequenceConstruct(a, b) }
  one_listed: () => (seq($dtype$shape) y) { y = SequenceConstruct(b) }
  some: () => (optional($dtype$shape) y) { y = Optional(a) }
  nothing: () => (optional($dtype$shape) y) { y = Optional<type = $dtype$shape>() }
traits:
  _graphs: "[then_branch, else_branch]"
  taken: "resolved.taken"
  constant_condition: "cond.constant"
  scalar_condition: "cond.shape == []"
  result: "'optional' if outputs[0].optional else 'sequence' if outputs[0].sequence else 'tensor'"
  sizes_differ: "'Concat' in then_branch.ops and not nested"
  guards: "'Gather' in else_branch.ops"
glossary:
  taken: the branch that runs
  constant_condition: the condition is not fed at run time
  scalar_condition: the condition has no axis
  result: the kind of the first output
  sizes_differ: the branches give tensors of different sizes
  guards: the branch that is not taken would fail
invalid:
  condition_single:
    inputs: {cond: {value: [true, true], shape: [2]}}
    says: The tensor must contain a single element.
  branches_match:
    set: {second: pair_of_b}
    says: The number of outputs must match the number of outputs in the then_branch.
sweeps:
  runs:
    sizes: {height: {most: 300}, width: {most: 300}}
    cross: {branches: [outer, sizes, pair, nested_if], holds: all}
    pick: {cond_constant: false, declared: open}
    let: {dims: "[height, width]"}
    require: ["not cond_constant"]
    ladder: false
    cases: 3
    rerun_cases: 4
    open_cases: 4
