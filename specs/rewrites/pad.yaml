# Pad before a window. Only zeros on the spatial axes are what a convolution's own pads add.
use: [watched]
axes:
  amount:
    even: {begin: [0, 0, 1, 1], end: [0, 0, 1, 1]}
    uneven: {begin: [0, 0, 0, 1], end: [0, 0, 1, 2]}
    beyond_the_kernel: {begin: [0, 0, 3, 3], end: [0, 0, 3, 3]}
    cropping: {begin: [0, 0, -1, 1], end: [0, 0, 0, 1]}
    batch: {begin: [1, 0, 1, 1], end: [0, 0, 1, 1]}
    channels: {begin: [0, 1, 1, 1], end: [0, 0, 1, 1]}
  fill:
    unstated: {mode: null, value: null}
    zero: {mode: constant, value: 0}
    two: {mode: constant, value: 2}
    reflect: {mode: reflect, value: null}
    edge: {mode: edge, value: null}
  axes: {all: null, spatial: [2, 3], reversed: [-1, -2]}
  own_pads:
    none: {pads: null, auto_pad: null}
    explicit: {pads: [1, 0, 0, 1], auto_pad: null}
    valid: {pads: null, auto_pad: VALID}
    same_upper: {pads: null, auto_pad: SAME_UPPER}
    same_lower: {pads: null, auto_pad: SAME_LOWER}
  stride: [1, 2]
let:
  channels: "2 + begin[1]"
  listed: "axes or range(4)"
require: ["axes is None or (opset >= 18 and amount not in ['batch', 'channels'])"]
inputs:
  x: {shape: [1, 2, 5, 6]}
nodes:
  t:
    op: Pad
    inputs: [x]
    with:
      pads: "[begin[a] for a in listed] + [end[a] for a in listed]"
      constant_value: value
      axes: axes
      mode: mode

graphs:
  pad_into_conv:
    axes:
      dilation: [1, 2]
    inputs:
      w: {shape: "[2, channels, 3, 2]", constant: true}
    nodes:
      y:
        op: Conv
        inputs: [t, w]
        with: {pads: pads, auto_pad: auto_pad, strides: "[stride] * 2", dilations: "[dilation] * 2"}

  pad_into_conv_integer:
    axes:
      dtype: [uint8, int8]
      zero_point: {none: null, zero: 0, two: 2}
    cross: [fill, zero_point]
    inputs:
      x: {shape: [1, 2, 5, 6], data: narrow}
      w: {shape: "[2, channels, 3, 2]", constant: true}
    nodes:
      y:
        op: ConvInteger
        inputs: [t, w]
        with: {x_zero_point: zero_point, pads: pads, auto_pad: auto_pad, strides: "[stride] * 2"}

  # A pool's own pads are no zeros: MaxPool ignores them, and so may AveragePool.
  pad_into_pool:
    axes:
      op: [MaxPool, AveragePool, LpPool]
      count_include_pad: {values: {unstated: null, excluded: 0, counted: 1}, when: "op == 'AveragePool'"}
      ceil_mode: {floor: null, ceil: 1}
      fill:
        unstated: {mode: null, value: null}
        zero: {mode: constant, value: 0}
        two: {mode: constant, value: 2}
        minus_infinity: {mode: constant, value: -.inf}
        edge: {mode: edge, value: null}
    cross: [[op, count_include_pad, own_pads], [op, fill]]
    require: ["fill != 'minus_infinity' or op == 'MaxPool'"]
    inputs:
      x: {shape: [1, 2, 5, 6], data: negative}
    nodes:
      y:
        op: op
        inputs: [t]
        with:
          kernel_shape: [3, 3]
          pads: pads
          auto_pad: auto_pad
          strides: "[stride] * 2"
          count_include_pad: count_include_pad
          ceil_mode: ceil_mode
