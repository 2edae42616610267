# Resize and Upsample keep a table of cells and weights for each axis, and walk it for each channel.
sizes:
  width: {measure: "X.shape[_grid[-1]]", counts: input cells along the last resized axis, usual: 9, most: 4099}
  height: {measure: "X.shape[_grid[-2]]", counts: input cells along the resized axis before the last, usual: 6, most: 518}
  channels: {measure: "X.shape[3 if channels_last else 1]", counts: channels, most: 1031}
  batch: {measure: "X.shape[0] if rank > 2 else None", counts: items in the batch, usual: 1, most: 5}
  output_width: {measure: "Y.shape[_grid[-1]]", counts: output cells along the last resized axis}
traits:
  _grid: "[1, 2] if channels_last else range(2 if rank > 2 else 0, rank)"
sweeps:
  images:
    sizes: {width: {}, channels: {}, height: {}, batch: {}}
    cross: {layout: [image, line, volume, channels_last], constants: all}
    let:
      lengths: "[width, height, 3]"
      shape: "[lengths[s] if s is not None else channels if a else batch for a, s in zip(range(len(slot)), slot)]"
    cost: "prod(shape) * (1 + 2 * prod(scale))"
    limit: 150000
