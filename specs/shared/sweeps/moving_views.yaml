# An operator that keeps the order of the elements has no loop of its own. Its faults are in shapes.
use: [moving_planes]
sweeps:
  sizes:
    sizes: {columns: {most: 70001}}
    cross: {dtype: [float32, int64, uint8]}
    ladder: false
    limit: 40000
    cases: 4
    open_cases: 4
