# Second runs and open sizes of a sequence's tensors. Few types, since each would get every option.
axes:
  dtype: {values: [float32, int64, float16, bool], once: [float16, bool], form: true}
sweeps:
  runs:
    sizes: {rows: {most: 300}, count: {least: 3, most: 20}}
    cross: {boundary: all}
    let: {tensors: "[[rows, 3], [rows + 1, 3], [1, 3]]"}
    ladder: false
    cases: 2
    rerun_cases: 1
    open_cases: 2
