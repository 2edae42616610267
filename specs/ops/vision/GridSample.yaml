op: GridSample
use: [options, window_sizes]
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
  mode_known:
    attributes: {mode: "'area'"}
    says:
      - "Three interpolation modes: linear (default), nearest and cubic."
      - "Three interpolation modes: bilinear (default), nearest and bicubic."
  padding_mode_known:
    attributes: {padding_mode: "'wrap'"}
    says: "Support padding modes for outside grid values: `zeros`(default), `border`, `reflection`."
  grid_matches_input:
    inputs: {grid: {shape: [2, 5, 3, 3]}}
    says:
      - For spatial input `X` with shape (N, C, H, W), the `grid` will have shape (N, H_out, W_out, 2)
      - 4-D tensor of shape (N, H_out, W_out, 2)
sizes:
  channels: {measure: "X.shape[1]", counts: channels, most: 518}
  points: {measure: "prod(grid.shape[1:-1])", counts: places in each grid, usual: 6, most: 8205}
sweeps:
  images:
    sizes: {points: {}, channels: {}, width: {most: 1031}, height: {}}
    cross:
      dtype: [float32, float16, float64]
      mode: all
      padding_mode: all
      align_corners: all
      places: [inside, outside]
    choices:
      space: {values: {image: {rank: 2, batch: 1}, images: {rank: 2, batch: 3}, volumes: {rank: 3, batch: 2}}}
      fixed: [false, true]
    let:
      size: "[3, height, width][-rank:]"
      rows: "max(n for n in [1, 2, 3, 4] if points % n == 0)"
    inputs:
      X: {shape: "[batch, channels, *size]"}
      grid: {shape: "[batch, *[1, rows, points // rows][-rank:], rank]", constant: fixed}
    cost: "batch * (channels * prod(size) + points * (channels + 3) * (4 if mode == 'cubic' else 2) ** rank / 4)"
    cases: 20
    open_cases: 5
    layers:
      deformable_attention: {batch: 8, channels: 32, height: 12, width: 20, points: 400}
      flow_warp: {align_corners: 1, channels: 3, height: 150, width: 263, points: 8205}
      lone_nan: {mode: nearest, points: 263, patterns: {X: nan_last}}
      far_from_zeros: {points: 67, patterns: {grid: thousands}}
      far_from_border: {padding_mode: border, points: 67, patterns: {grid: thousands}}
      beyond_int32: {mode: nearest, padding_mode: border, points: 67, patterns: {grid: whole_limit}}
