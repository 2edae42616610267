op: CenterCropPad
use: [moving]
axes:
  change: {values: {crop_odd: [-3, -1, -1], crop_even: [-2, -2, -2], pad_odd: [1, 3, 1], pad_even: [2, 2, 4], mixed: [-1, 3, 0]}, form: true}
  chosen: {all: null, leading: [0, 1], last: [2], negative: [-1, -3], unsorted: [1, 0]}
  index_dtype: {values: [int64, int32], form: true}
  constants: {values: [true, false], form: true}
let:
  size: [5, 4, 3]
inputs:
  input_data: {shape: size, data: contents}
  shape: {value: "[size[a] + change[a] for a in chosen or range(3)]", dtype: index_dtype, constant: constants}
attributes: {axes: chosen}
traits:
  crops: "min(resolved.begin + resolved.end) < 0"
  pads: "max(resolved.begin + resolved.end) > 0"
  odd_crop: "any(e < b for b, e in zip(resolved.begin, resolved.end))"
  odd_pad: "any(e > b for b, e in zip(resolved.begin, resolved.end))"
  has_axes: "axes is not None"
  negative_axes: "has_axes and min(axes) < 0"
  unsorted_axes: "resolved.axes != sorted(resolved.axes)"
  index_dtype: "shape.dtype"
  constant_shape: "shape.constant"
glossary:
  crops: an axis shrinks
  pads: an axis grows
  odd_crop: an axis shrinks by an odd number
  odd_pad: an axis grows by an odd number
  has_axes: axes is given
  negative_axes: an axis counts from the back
  unsorted_axes: the axes are not in rising order
  index_dtype: the dtype of shape
  constant_shape: shape is an initializer
invalid:
  size_per_axis:
    inputs: {shape: {value: [2, 2]}}
    says: If provided, it specifies a subset of axes that 'shape' refer to. If not provided, all axes are assumed
sizes:
  height: {measure: "input_data.shape[0]", counts: cells along the first axis, usual: 5, most: 518}
  width: {measure: "input_data.shape[1]", counts: cells along the second axis, usual: 6, most: 1031}
  channels: {measure: "input_data.shape[2]", counts: cells along the third axis, most: 263}
sweeps:
  images:
    sizes: {channels: {}, width: {}, height: {}}
    cross: {dtype: [float32, float16, uint8, int64], chosen: all, constants: all}
    choices: {target: [halved, grown, fixed]}
    let:
      size: "[height, width, channels]"
      change: "[-(n // 2) if target == 'halved' else n // 4 + 3 if target == 'grown' else m - n for n, m in zip(size, [24, 37, 3])]"
    ladder: false
    cases: 16
    values:
      special: {input_data: [nan_last]}
