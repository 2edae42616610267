# A kernel that walks its output element by element, in vectors, and from some length on in threads.
sizes:
  length: {measure: "outputs[0].size", counts: elements, usual: 5, most: 70001}
sweeps:
  sizes:
    sizes: {length: {}}
    cross: {dtype: [float32, float16, float64, int32, int64, uint8, int8, bool]}
    cases: 2
    open_cases: 1
    rerun_cases: 1
