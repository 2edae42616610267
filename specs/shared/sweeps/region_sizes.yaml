# RoiAlign and MaxRoiPool: hundreds of regions of all sizes, in images with many channels.
use: [window_sizes]
sizes:
  regions: {measure: "rois.shape[0]", counts: regions, most: 518}
  channels: {measure: "X.shape[1]", counts: channels, most: 518}
sweeps:
  proposals:
    sizes: {regions: {}, channels: {}, width: {least: 4, most: 263}}
    cross: {dtype: [float32, float16, float64], spatial_scale: all, contents: all}
    choices: {side: [2, 7, 14], height: [9, 38], batch: [1, 3], shift: [0, 1]}
    let:
      bins: "[side, side]"
      corners: "[[(7 * i + shift) % (width - 2), (5 * i + shift) % (height - 2)] for i in range(regions)]"
      cells: >-
        [[c[0], c[1], width - 1 - 11 * i % (width - 1 - c[0]), height - 1 - 3 * i % (height - 1 - c[1])]
         for i, c in zip(range(regions), corners)]
    inputs:
      X: {shape: "[batch, channels, height, width]"}
    limit: 100000
    open_cases: 4
