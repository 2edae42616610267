# An engine works out a node of constants while it loads the model, with other code than its kernel.
traits:
  folded: "all(t is None or t.constant for t in inputs)"
glossary:
  folded: every input is an initializer
sweeps:
  folded:
    # Most such nodes compute with shapes.
    cross: {dtype: [float32, int64]}
    let: {constants: true, constant: true}
    inputs: {first: {constant: true}}
    ladder: false
    cases: 1
    open_cases: 0
    rerun_cases: 0
