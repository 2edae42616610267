op: Resize
use: [resizing, resize_sizes, resize_layers, folding]
axes:
  opset: {values: [11, 13, 18, 19], form: true}
  dtype:
    values: [float32, float16, uint8, int32, float64, bfloat16, int8, int16, int64, uint16, uint32, uint64, bool]
    rare: [float64, bfloat16, int8, int16, int64, uint16, uint32, uint64, bool]
    form: true
  kernel:
    round_prefer_floor: {mode: nearest, rounding: round_prefer_floor, antialias: 0}
    round_prefer_ceil: {mode: nearest, rounding: round_prefer_ceil, antialias: 0}
    floor: {mode: nearest, rounding: floor, antialias: 0}
    ceil: {mode: nearest, rounding: ceil, antialias: 0}
    linear: {mode: linear, rounding: round_prefer_floor, antialias: 0}
    linear_antialias: {mode: linear, rounding: round_prefer_floor, antialias: 1}
    cubic: {mode: cubic, rounding: round_prefer_floor, antialias: 0}
    cubic_antialias: {mode: cubic, rounding: round_prefer_floor, antialias: 1}
  coordinates:
    - half_pixel
    - half_pixel_symmetric
    - pytorch_half_pixel
    - align_corners
    - asymmetric
    - tf_crop_and_resize
    - tf_half_pixel_for_nn
  direction: {values: [up, down, mixed, unchanged], form: true}
  # [length, scale] for each resized axis, innermost first, when it grows and when it shrinks.
  # `tie` picks sizes with a point exactly on a rounding boundary, which float32 misses.
  ratio:
    values:
      power_of_two: {up: [[4, 2], [3, 2], [2, 2]], down: [[8, 0.5], [6, 0.5], [4, 0.5]], tie: null}
      uneven: {up: [[2, 4], [4, 1.5], [2, 3]], down: [[12, 0.25], [4, 0.75], [4, 0.5]], tie: null}
      fractional: {up: [[5, 1.7], [3, 2.25], [3, 1.5]], down: [[9, 0.55], [7, 0.8], [5, 0.7]], tie: null}
      corner_step: {up: [[3, 1.75], [5, 1.875], [2, 1.5]], down: [[9, 0.625], [5, 0.625], [3, 0.75]], tie: null}
      barely: {up: [[3, 1.25], [4, 1.125], [2, 1.25]], down: [[6, 0.9], [4, 0.875], [3, 0.9]], tie: null}
      one: {up: [[1, 3], [3, 2], [1, 2]], down: [[4, 0.25], [4, 0.5], [2, 0.5]], tie: null}
      tie_by_division: {up: [null, [2, 2], [2, 2]], down: [null, [4, 0.5], [4, 0.5]], tie: 0}
      tie_by_product: {up: [null, [2, 2], [2, 2]], down: [null, [4, 0.5], [4, 0.5]], tie: 1}
    form: true
  given: {values: [scales, sizes], form: true}
  policy: {values: [stretch, not_larger, not_smaller], when: "given == 'sizes'"}
  listing: {values: [absent, positive, negative, reversed], form: true}
  exclude_outside: {values: [0, 1], when: "mode != 'nearest'"}
  cubic_coeff_a: {values: [-0.75, -0.5, -1.25], when: "mode == 'cubic'"}
  region:
    values:
      inner: [[0.25, 0.875], [0, 0.75], [0.125, 1]]
      whole: [[0, 1], [0, 1], [0, 1]]
      beyond: [[-0.25, 1.125], [0.25, 1.5], [0, 1]]
      flipped: [[1, 0.25], [0.125, 0.875], [0.75, 0]]
    when: "coordinates == 'tf_crop_and_resize'"
  extrapolation_value: {values: [0, 37], when: "coordinates == 'tf_crop_and_resize'"}
  # Outside tf_crop_and_resize, a roi must have no effect.
  roi_form: {values: [float32, float64, float16, ignored], rare: [float64, float16, ignored], form: true}
cross:
  - {kernel: all, coordinates: all, direction: [up, down], given: all, ratio: [power_of_two, fractional]}
  - kernel: [round_prefer_floor, round_prefer_ceil, floor, ceil]
    coordinates: all
    direction: [up, down]
    ratio: [corner_step, tie_by_division, tie_by_product]
    given: [sizes]
  - {kernel: all, coordinates: [tf_crop_and_resize], direction: all, region: all, given: [sizes]}
  # Each opset shows its own reading of a fractional size.
  - {opset: all, kernel: [floor, linear], direction: [up, down], ratio: [fractional, barely], given: [scales]}
  # What image libraries offer, in every shape.
  - kernel: [linear, cubic]
    coordinates: [half_pixel, align_corners]
    layout: [image, line, volume, channels_last]
    direction: [up, down]
    dtype: [float32, float16, uint8]
  - {kernel: [floor], coordinates: [asymmetric], ratio: all, direction: [up, down], layout: all}
  - {kernel: [round_prefer_ceil], coordinates: [half_pixel], ratio: all, direction: [up, down], layout: all}
  - {kernel: [linear_antialias], exclude_outside: [1], ratio: all, direction: [down, mixed], dtype: all}
  - {kernel: [cubic_antialias], exclude_outside: [1], cubic_coeff_a: [-0.5], ratio: all, direction: [down, mixed]}
let:
  crops: "coordinates == 'tf_crop_and_resize'"
  grows: "[direction != 'down', direction == 'up', direction != 'down']"
  tied: "None if tie is None else tie_sizes(coordinates, rounding, grows[0])[tie]"
  pairs: "[(up if g else down)[i] or [tied[0], tied[1] / tied[0]] for i, g in zip(range(3), grows)]"
  lengths: "[pair[0] for pair in pairs]"
  factors: "[1 if direction == 'unchanged' else pair[1] for pair in pairs]"
  listed: >-
    range(len(frame)) if listing == 'absent' else reversed(resized) if listing == 'reversed' else resized
  edges: "[[0, 1] if slot[a] is None else region[slot[a]] if crops else [0.25, 0.75] for a in listed]"
require:
  - "coordinates != 'half_pixel_symmetric' or opset >= 19"
  - "coordinates != 'tf_half_pixel_for_nn' or opset == 11"
  - "tie is None or (given == 'sizes' and direction != 'unchanged')"
  - "roi_form == 'float32' or (roi_form == 'ignored') != crops"
  - "layout != 'empty' or given == 'scales' or listing != 'absent'"
  - "policy in [None, 'stretch'] or listing != 'absent' or len(frame) == len(resized)"
  - "dtype != 'bool' or not extrapolation_value"
  # align_corners divides by zero for an output of size 1, and a flipped roi has a negative extent.
  - "coordinates != 'align_corners' or ratio != 'one' or direction != 'down'"
  - "not crops or given == 'sizes' or (region[0][0] < region[0][1] and ratio != 'one')"
inputs:
  roi:
    value: "[edge[end] for end in [0, 1] for edge in edges] if crops or roi_form == 'ignored' else []"
    dtype: "'float32' if roi_form == 'ignored' else roi_form"
    constant: constants
    when: "opset == 11 or crops or roi_form == 'ignored'"
  scales:
    value: "[scale[a] for a in listed] if given == 'scales' else []"
    constant: "constants or given == 'sizes'"
    when: "opset == 11 or given == 'scales'"
  sizes:
    value: "[max(min(1, shape[a]), floor(shape[a] * scale[a] + 1e-6)) for a in listed]"
    constant: constants
    when: "given == 'sizes'"
attributes:
  antialias: antialias
  axes: >-
    None if listing == 'absent' else [a - len(frame) for a in listed] if listing == 'negative' else listed
  coordinate_transformation_mode: coordinates
  cubic_coeff_a: cubic_coeff_a
  exclude_outside: exclude_outside
  extrapolation_value: extrapolation_value
  keep_aspect_ratio_policy: policy
  nearest_mode: "rounding if mode == 'nearest' else None"
defaults:
  # Resize-10 has neither attribute, and behaves as these values do.
  coordinate_transformation_mode: "'asymmetric'"
  nearest_mode: "'floor'"
traits:
  _crops: "[a for a in range(rank) if resolved.roi[a] != [0, 1]]"
  _changes: "[a for a in range(rank) if resolved.scale[a] != 1 or a in _crops]"
  by_sizes: "sizes is not None"
  policy_changes_sizes: "by_sizes and sizes.values != [Y.shape[a] for a in axes or range(rank)]"
  shrinks: "min(resolved.scale) < 1"
  unscaled_inner_axis: "1 in resolved.scale[min(2, rank - 1):]"
  to_one: "any(n > 1 and m == 1 for n, m, s in _pairs)"
  on_tie: "any(resolved.tie)"
  has_axes: "axes is not None"
  negative_axes: "axes is not None and min(axes) < 0"
  unsorted_axes: "axes is not None and axes != sorted(axes)"
  cropped: "len(_crops) > 0"
  crop_keeps_size: "any(resolved.scale[a] == 1 and resolved.moved[a] for a in _crops)"
  flipped_roi: "any(start > end for start, end in resolved.roi)"
  extrapolates: "any(resolved.outside)"
  roi_dtype: "roi.dtype if roi is not None and roi.size else None"
glossary:
  by_sizes: sizes is given, not scales
  policy_changes_sizes: the aspect policy gives other sizes than those asked for
  shrinks: a scale is below 1
  unscaled_inner_axis: an axis after the first two has a scale of 1
  to_one: an axis shrinks to one cell
  on_tie: a coordinate lies halfway between two cells
  has_axes: axes is set
  negative_axes: axes counts from the back
  unsorted_axes: axes is not in rising order
  cropped: tf_crop_and_resize has a roi other than the whole input
  crop_keeps_size: a roi moves the samples of an axis whose scale is 1
  flipped_roi: a roi ends before it starts
  extrapolates: an output cell lies outside the input
  roi_dtype: the dtype of the roi
# Before opset 13, an empty tensor stands for an input that is left out.
ordinary: {roi: [empty], scales: [empty]}
invalid:
  nearest_mode_known:
    attributes: {nearest_mode: "'round'"}
    says:
      - 'Four modes: "round_prefer_floor" (default, as known as round half down), "round_prefer_ceil" (as known as round half up), "floor", "ceil".'
      - "Four modes: round_prefer_floor (default, as known as round half down), round_prefer_ceil (as known as round half up), floor, ceil."
  scales_positive:
    inputs: {scales: {value: [1, 1, -2, 2]}}
    says: It takes value greater than 0.
  scales_and_sizes:
    constraint: scales_or_sizes
    inputs: {sizes: {when: true}}
    says:
      - One of 'scales' and 'sizes' MUST be specified and it is an error if both are specified.
      - May only be set if 'scales' is set to an empty tensor.
  neither_scales_nor_sizes:
    constraint: scales_or_sizes
    inputs: {scales: {value: []}}
    says:
      - One of 'scales' and 'sizes' MUST be specified
      - The number of elements of 'scales' should be the same as the rank of input 'X'
  sizes_per_axis:
    pick: {given: sizes}
    inputs: {sizes: {value: [2, 6, 8]}}
    says: The number of elements of 'sizes' should be the same as the rank of input 'X'
  axes_in_range:
    pick: {listing: positive}
    attributes: {axes: [2, 4]}
    says: Accepted range is [-r, r-1], where r = rank(data).
  roi_per_axis:
    says: 1-D tensor given as [start1, ..., startN, end1, ..., endN], where N is the rank of X
    pick: {coordinates: tf_crop_and_resize, given: sizes}
    inputs: {roi: {value: [0, 0, 0, 1, 1, 1]}}
pinned:
  # Upsample has the same input: all three must give one answer.
  twin_nearest:
    pick: &nearest {kernel: floor, coordinates: asymmetric}
    set: &sizes {lengths: [5, 3, 1], factors: [3, 2, 1]}
    inputs: &input {X: {value: twin}}
  twin_linear: {pick: &linear {kernel: linear, coordinates: asymmetric}, set: *sizes, inputs: *input}
  twin_nearest_10:
    pick: *nearest
    set: &old {opset: 10, lengths: [5, 3, 1], factors: [3, 2, 1]}
    inputs: *input
  twin_linear_10: {pick: *linear, set: *old, inputs: *input}
  shrink_nearest_10: {pick: *nearest, set: {opset: 10, lengths: [8, 4, 1], factors: [0.375, 0.75, 1]}}
  shrink_linear_10: {pick: *linear, set: {opset: 10, lengths: [8, 4, 1], factors: [0.375, 0.75, 1]}}
  nearest_by_scales: {porting: "Nearest, as most frameworks have it", pick: *nearest}
  linear_half_pixel: {porting: Linear with half_pixel, pick: {kernel: linear, given: sizes}}
  linear_align_corners:
    porting: Linear with align_corners
    pick: {kernel: linear, coordinates: align_corners, given: sizes}
  cubic_half_pixel: {porting: Cubic, pick: {kernel: cubic, given: sizes}}
sweeps:
  # What image libraries offer.
  images:
    cross: {dtype: [float32, float16, uint8, int8], given: all}
    choices:
      method:
        nearest: {mode: nearest, rounding: floor, antialias: 0, coordinates: asymmetric}
        nearest_centred: {mode: nearest, rounding: round_prefer_ceil, antialias: 0, coordinates: half_pixel}
        linear: {mode: linear, rounding: null, antialias: 0, coordinates: half_pixel}
        linear_corners: {mode: linear, rounding: null, antialias: 0, coordinates: align_corners}
        linear_antialias: {mode: linear, rounding: null, antialias: 1, coordinates: half_pixel}
        cubic: {mode: cubic, rounding: null, antialias: 0, coordinates: half_pixel}
      # With a target, the output keeps its size while that of the input changes.
      zoom: &zoom
        double: {by: [2, 2, 2], target: null}
        half: {by: [0.5, 0.5, 1], target: null}
        whole: {by: [8, 3, 1], target: null}
        fractional: {by: [1.375, 0.625, 1.5], target: null}
        to_many: {by: null, target: [301, 11, 4]}
        to_few: {by: null, target: [7, 5, 2]}
    let: &factors
      factors: "[m / n for m, n in zip(target, lengths)] if target else [max(f, 1 / n) for f, n in zip(by, lengths)]"
      exclude_outside: antialias
    require:
      - &exact "given == 'sizes' or not target"
      # A plain kernel takes minutes for the cubic's 64 taps on each cell of a large volume.
      - "layout != 'volume' or prod(shape) * prod(scale) <= (20000 if mode == 'cubic' else 600000)"
    inputs:
      X: {data: "'varied' if mode == 'cubic' else 'mixed'"}
    cases: 48
    rerun_cases: 10
    open_cases: 15
    values:
      equal: {X: [equal=100]}
    layers:
      lone_nan: {method: nearest, zoom: double, width: 67, patterns: {X: nan_last}}
      lone_infinity: {method: nearest_centred, zoom: fractional, width: 67, patterns: {X: minus_inf_middle}}
      linear_large_plane: {method: linear, zoom: fractional, channels: 1, height: 263, width: 263}
      nearest_large_plane: {method: nearest, zoom: double, channels: 1, height: 263, width: 131}
      nearest_long_line: {method: nearest, layout: line, zoom: half, channels: 1, width: 70002}
  every_option:
    sizes: {width: {most: 1031}, channels: {most: 67}, height: {most: 131}}
    cross:
      kernel: all
      coordinates: all
      given: all
      constants: all
      listing: [absent, positive]
      region: all
      layout: [image, channels_last]
    choices: {zoom: *zoom}
    let:
      <<: *factors
      lengths: "[width, height, 3]"
      shape: "[lengths[s] if s is not None else channels if a else 1 for a, s in zip(range(4), slot)]"
    require: [*exact]
    cost: "prod(shape) * (1 + 2 * prod(scale))"
    limit: 50000
    ladder: false
    cases: 32
    rerun_cases: 4
  # The region of a crop is fed, and changes between runs.
  crops:
    pick: {coordinates: tf_crop_and_resize, kernel: linear, given: sizes, constants: false}
    let: {lengths: [37, 9, 1]}
    cases: 0
    rerun_cases: 1
