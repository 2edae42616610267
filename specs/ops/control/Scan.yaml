op: Scan
use: [subgraphs]
smoke: [backward_in, backward_out, in_place, out_place]
axes:
  # `scanned` and `written` count the scan inputs and outputs. A second one goes the other way.
  work:
    values:
      delay: {operands: [b, rows], scanned: 1, written: 1}
      hand_on: {operands: [b, rows], scanned: 1, written: 1}
      running_sum: {operands: [b, rows], scanned: 1, written: 1}
      negate: {operands: [rows], scanned: 1, written: 1}
      fold: {operands: [b, c, rows], scanned: 1, written: 0}
      zipped: {operands: [b, rows, more_rows], scanned: 2, written: 2}
      both_ways: {operands: [b, rows, rows], scanned: 2, written: 2}
      nested_if: {operands: [b, rows], scanned: 1, written: 1}
    form: true
  backward_in: [0, 1]
  backward_out: {values: [0, 1], when: "written > 0"}
  in_place: [first, second, from_back]
  out_place: {values: [first, second, from_back], when: "written > 0"}
  rank: {values: [2, 1, 0], form: true}
  length: {values: [4, 1, 0], once: [0], form: true}
  stated: {values: [false, true], form: true}
cross: [backward_in, backward_out, in_place, out_place]
let:
  dims: "[2, 3][2 - rank:]"
  in_axis: "0 if in_place == 'first' else 1 if in_place == 'second' else -1"
  out_axis: "0 if out_place == 'first' else 1 if out_place == 'second' else -1"
  at: "in_axis % (len(dims) + 1)"
  in_axes: "[in_axis, in_axis if work == 'both_ways' else 0][:scanned]"
  in_directions: "[backward_in, 1 - backward_in][:scanned]"
  out_axes: "[out_axis, 0][:written]"
  out_directions: "[backward_out, 1 - backward_out][:written] if written else []"
require:
  - "rank > 0 or in_place != 'second' and out_place != 'second'"
  - "length > 0 or declared == 'sized'"
  - "not outer_constant or work in ['fold', 'nested_if']"
random:
  length: {low: 1, high: 12}
tensors:
  c: {shape: dims, data: small}
  rows: {shape: "[*dims[:at], length, *dims[at:]]", data: small}
  more_rows: {shape: "[length, *dims]", data: small}
  longer_rows: {shape: "[length + 1, *dims]", data: small}
inputs:
  initial_state_and_scan_inputs: {takes: operands}
attributes:
  body: "'zipped' if work == 'both_ways' else work"
  num_scan_inputs: scanned
  scan_input_axes: "in_axes if stated or any(in_axes) else None"
  scan_input_directions: "in_directions if stated or any(in_directions) else None"
  scan_output_axes: "out_axes if written and (stated or any(out_axes)) else None"
  scan_output_directions: "out_directions if written and (stated or any(out_directions)) else None"
subgraphs:
  # Each element comes out one trip late, so the order of the trips shows.
  delay: |
    ($dtype$shape state, $dtype$shape x) => ($dtype$shape next, $dtype$shape y) {
      next = Neg(x)
      y = Neg(state)
    }
  # The state is the element itself, whose memory the next element may take.
  hand_on: |
    ($dtype$shape state, $dtype$shape x) => ($dtype$shape next, $dtype$shape y) {
      next = Identity(x)
      y = Neg(state)
    }
  running_sum: |
    ($dtype$shape state, $dtype$shape x) => ($dtype$shape next, $dtype$shape y) {
      next = Add(state, x)
      y = Identity(next)
    }
  negate: ($dtype$shape x) => ($dtype$shape y) { y = Neg(x) }
  fold: |
    ($dtype$shape p, $dtype$shape q, $dtype$shape x) => ($dtype$shape next_p, $dtype$shape next_q) {
      next_p = Sub(q, a)
      next_q = Sub(x, p)
    }
  zipped: |
    ($dtype$shape state, $dtype$shape x, $dtype$shape v) => ($dtype$shape next, $dtype$shape y, $dtype$shape w) {
      next = Neg(x)
      y = Neg(state)
      w = Neg(v)
    }
  nested_if: |
    ($dtype$shape state, $dtype$shape x) => ($dtype$shape next, $dtype$shape y) {
      own = Identity(state)
      next = Neg(x)
      y = If<then_branch = $inner_then, else_branch = $inner_else>(flag)
    }
traits:
  _graphs: "[body]"
  container_ports: null
  initializers: null
  output_count: null
  rank: "len(inputs[-num_scan_inputs].shape)"
  hands_on: "body.ops == ['Identity', 'Neg']"
  states: "len(inputs) - num_scan_inputs"
  scan_outputs: "len(outputs) - states"
  no_trip: "resolved.trips == 0"
  one_trip: "resolved.trips == 1"
  reads_backward: "any(scan_input_directions or [])"
  writes_backward: "any(scan_output_directions or [])"
  reads_other_axis: "any(scan_input_axes or [])"
  writes_other_axis: "any(scan_output_axes or [])"
  negative_input_axis: "any(n < 0 for n in scan_input_axes or [])"
  negative_output_axis: "any(n < 0 for n in scan_output_axes or [])"
glossary:
  hands_on: the body makes its element the next state, unchanged
  states: the number of state variables
  scan_outputs: the number of scan outputs
  no_trip: the scanned axis has no elements
  one_trip: the scanned axis has one element
  reads_backward: a scan input is read in reverse
  writes_backward: a scan output is built by prepending
  reads_other_axis: an entry of scan_input_axes is not 0
  writes_other_axis: an entry of scan_output_axes is not 0
  negative_input_axis: a scan input's axis counts from the back
  negative_output_axis: a scan output's axis counts from the back
invalid:
  axis_in_range:
    attributes: {scan_input_axes: [3]}
    says: Accepted range is [-r, r-1]
  scan_inputs_of_one_length:
    pick: {work: zipped}
    set: {operands: [b, rows, longer_rows]}
    says: scan_i.shape[axis_i] is required to be equal to scan_j.shape[axis_j]
sweeps:
  runs:
    sizes: {length: {most: 70}, width: {most: 300}}
    cross: {work: [delay, running_sum], in_place: [first, second]}
    pick: {declared: open}
    let: {dims: "[2, width]"}
    ladder: false
    cases: 3
    rerun_cases: 1
    open_cases: 3
