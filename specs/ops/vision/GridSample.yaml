op: GridSample
use: [options]
axes:
  dtype:
    values: [float32, float16, float64, bfloat16, uint8, int32, int64, bool]
    once: [bfloat16, int32, int64, bool]
    form: true
  rank: {values: [1, 2, 3], form: true}
  mode: [linear, nearest, cubic]
  padding_mode: [zeros, border, reflection]
  align_corners: [0, 1]
  # Within the image, up to twice as far, and on cells and ties up to several images away.
  places: {values: {inside: unit, outside: mixed, ties: halves}, form: true}
  size: {values: {plain: [4, 3, 2], odd: [5, 7, 3], unit: [1, 4, 1]}, form: true}
  planes: {values: {several: [2, 2], one: [1, 1], empty: [0, 2]}, once: [empty], form: true}
cross: [mode, padding_mode, align_corners, places]
require:
  - "rank == 2 or opset >= 20"
  - "dtype != 'bool' or mode == 'nearest'"
random:
  size: {low: 1, high: 8, count: 3}
inputs:
  X: {shape: "planes + size[:rank]", data: varied}
  grid: {shape: "[planes[0], *[5, 3, 2][:rank], rank]", dtype: "dtype if 'float' in dtype else 'float32'", data: places}
attributes:
  align_corners: align_corners
  mode: "'bi' + mode if opset < 20 and mode != 'nearest' else mode"
  padding_mode: padding_mode
traits:
  rank: "len(X.shape) - 2"
  nearest: "mode == 'nearest'"
  cubic: "'cubic' in mode"
  outside: "resolved.outside"
  far_outside: "grid.peak > 2"
  ties: "resolved.ties"
  unit_axis: "1 in X.shape[2:]"
  several_planes: "X.shape[0] * X.shape[1] > 1"
glossary:
  rank: the number of spatial axes
  nearest: the mode is nearest
  cubic: the mode is cubic, or bicubic
  outside: a place is beyond the outermost cells
  far_outside: a place is more than half an image outside
  ties: a place is half way between two cells
  unit_axis: a spatial axis has one cell
  several_planes: there is more than one batch item or channel
invalid:
  mode_known: {attributes: {mode: "'area'"}}
  padding_mode_known: {attributes: {padding_mode: "'wrap'"}}
  grid_matches_input: {inputs: {grid: {shape: [2, 5, 3, 3]}}}
