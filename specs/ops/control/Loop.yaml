op: Loop
use: [subgraphs]
smoke: [control, trips]
axes:
  # `extra` is how many more trips the count would allow. The body's condition ends it after `stop`.
  control:
    values:
      count: {counted: true, conditional: true, extra: 0, test: passed_on}
      condition: {counted: false, conditional: true, extra: 0, test: compared}
      earlier_condition: {counted: true, conditional: true, extra: 2, test: compared}
      earlier_count: {counted: true, conditional: true, extra: -2, test: compared}
      count_alone: {counted: true, conditional: false, extra: 0, test: passed_on}
      ignored_condition: {counted: true, conditional: false, extra: 0, test: compared}
      endless_count: {counted: true, conditional: true, extra: null, test: compared}
    once: [endless_count]
    form: true
  trips: [3, 0, 1]
  work:
    values:
      accumulate: {state: [b]}
      swap: {state: [b, c]}
      grow: {state: [b]}
      record: {state: [b]}
      look_up: {state: []}
      weights: {state: [b]}
      nested_if: {state: [b]}
      nested_loop: {state: [b]}
      append: {state: [list]}
      fill: {state: [maybe]}
    form: true
  rank: {values: [2, 1, 0], form: true}
  limits_constant: {values: [false, true], form: true}
  boundary: {values: [tensors, containers], form: true, when: "work in ['append', 'fill']"}
  starts_empty: {values: [true, false], form: true, when: "work in ['append', 'fill']"}
cross: [[work, trips, limits_constant, declared], [control, trips, limits_constant]]
let:
  dims: "[2, 3][2 - rank:]"
  most: "2 ** 63 - 1 if extra is None else trips + max(extra, 0)"
  last: "1 if control == 'ignored_condition' else trips + 2 * (control == 'earlier_count')"
require:
  - "work != 'append' or opset >= 13"
  - "work != 'fill' or opset >= 16"
  - "work not in ['grow', 'weights'] or rank > 0"
  - "work != 'weights' or dtype in ['float32', 'int64']"
  - "work != 'grow' or declared == 'open'"
  - "work not in ['swap', 'weights', 'fill'] or not outer_constant"
  - "control != 'ignored_condition' or trips > 1"
  # Without a trip, only the body's declaration tells the shape of a scan output.
  - "trips > 0 or work not in ['record', 'look_up'] or declared == 'sized'"
random:
  trips: {low: 0, high: 12}
tensors:
  c: {shape: dims, data: small}
  table: {shape: "[trips + 1, *dims]", data: small, constant: outer_constant}
  stop: {value: last, dtype: int64, constant: limits_constant}
  list: {wrap: [sequence], shape: "[] if starts_empty else [dims]", data: small}
  maybe: {wrap: [optional], shape: "None if starts_empty else dims", data: small}
inputs:
  M: {value: most, when: counted, constant: limits_constant}
  cond: {value: "last > 0 or test == 'passed_on'", when: conditional, constant: limits_constant}
  v_initial: {takes: state}
attributes: {body: work}
subgraphs:
  passed_on: more = Identity(going)
  compared: |
    one = Constant<value = int64 {1}>()
    made = Add(i, one)
    more = Less(made, stop)
  accumulate: |
    (int64 i, bool going, $dtype$shape x) => (bool more, $dtype$shape y) { $test  y = Add(x, a) }
  # Both values change at once: neither may see the other's new one.
  swap: |
    (int64 i, bool going, $dtype$shape x, $dtype$shape v) => (bool more, $dtype$shape y, $dtype$shape w) {
      $test
      y = Neg(v)
      w = Identity(x)
    }
  grow: |
    (int64 i, bool going, $dtype$shape x) => (bool more, $dtype$shape y) { $test  y = Concat<axis = 0>(x, a) }
  record: |
    (int64 i, bool going, $dtype$shape x) => (bool more, $dtype$shape y, $dtype$shape seen, int64 trip) {
      $test
      y = Sub(a, x)
      seen = Identity(x)
      trip = Identity(i)
    }
  grow_and_record: |
    (int64 i, bool going, $dtype$shape x) => (bool more, $dtype$shape y, $dtype$shape seen) {
      $test
      y = Concat<axis = 0>(x, a)
      seen = Identity(x)
    }
  look_up: |
    (int64 i, bool going) => (bool more, $dtype$shape row) { $test  row = Gather(table, i) }
  weights: |
    (int64 i, bool going, $dtype$shape x) => (bool more, $dtype$shape y) <$dtype[3] w = {2, -1, -2}> {
      $test
      y = Mul(x, w)
    }
  nested_if: |
    (int64 i, bool going, $dtype$shape x) => (bool more, $dtype$shape y) {
      $test
      own = Identity(x)
      second = Constant<value = int64 {1}>()
      is_second = Equal(i, second)
      y = If<then_branch = $inner_then, else_branch = $inner_else>(is_second)
    }
  # The inner loop makes as many trips as the outer one has made.
  nested_loop: |
    (int64 i, bool going, $dtype$shape x) => (bool more, $dtype$shape y) {
      $test
      own = Neg(x)
      start = Constant<value = bool {1}>()
      y = Loop<body = step (int64 j, bool on, $dtype$shape v) => (bool further, $dtype$shape sum) {
        further = Identity(on)
        sum = Add(v, a)
      }>(i, start, own)
    }
  append: |
    (int64 i, bool going, seq($dtype$shape) x) => (bool more, seq($dtype$shape) y) {
      $test
      row = Gather(table, i)
      y = SequenceInsert(x, row)
    }
  fill: |
    (int64 i, bool going, optional($dtype$shape) x) => (bool more, optional($dtype$shape) y) {
      $test
      has = OptionalHasElement(x)
      value = If<
        then_branch = filled () => ($dtype$shape old) { held = OptionalGetElement(x)  old = Neg(held) },
        else_branch = empty () => ($dtype$shape new) { new = Identity(b) }
      >(has)
      y = Optional(value)
    }
traits:
  _graphs: "[body]"
  rank: "max(0, len(outputs[0].shapes[0]) - (carried == 0)) if outputs[0].shapes else 0"
  has_count: "M is not None"
  has_condition: "cond is not None"
  constant_limits: "all(t is None or t.constant for t in inputs[:2])"
  computed_condition: "'Less' in body.ops"
  ended_by_condition: "resolved.ended_by_condition"
  ignores_condition: "resolved.ignores_condition"
  endless_count: "M is not None and M.max > 2 ** 62"
  no_trip: "resolved.trips == 0"
  one_trip: "resolved.trips == 1"
  carried: "len(inputs) - 2"
  scan_outputs: "len(outputs) - carried"
  output_count: null
  state: "'optional' if any(t.optional for t in inputs[2:]) else 'sequence' if any(t.sequence for t in inputs[2:]) else 'tensors'"
  grows: "'Concat' in body.ops"
glossary:
  has_count: the trip count M is given
  has_condition: the input cond is given
  constant_limits: neither M nor cond is fed at run time
  computed_condition: the body computes its condition, and does not just pass it on
  ended_by_condition: the condition ends the loop before the count does
  ignores_condition: cond is left out, and the body gives false before the count is reached
  endless_count: the trip count is the largest int64
  no_trip: the body never runs
  one_trip: the body runs once
  carried: the number of loop-carried values
  scan_outputs: the number of scan outputs
  state: what the loop carries
  grows: the body makes a carried tensor longer
# Exporters write the largest int64 for a loop that only its condition ends.
ordinary: {M: [large_integers]}
invalid:
  scan_outputs_keep_shape:
    pick: {work: grow, declared: open}
    attributes: {body: "'grow_and_record'"}
    says: It is an error if the dimensions or data type of these scan_outputs change across loop iterations.
sweeps:
  runs:
    sizes: {trips: {most: 70}, width: {most: 300}}
    cross: {work: [accumulate, record, grow, swap], control: [count, condition]}
    choices: {starts: [true, false]}
    pick: {declared: open}
    inputs: {cond: {value: starts}}
    let: {dims: "[2, width]"}
    ladder: false
    cases: 4
    rerun_cases: 5
    open_cases: 4
  # A run with no trip follows one with three, so that a scan output must become empty.
  emptied:
    choices: {trips: [3, 0]}
    pick: {work: record}
    require: ["not limits_constant"]
    ladder: false
    cases: 0
    rerun_cases: 1
    open_cases: 0
