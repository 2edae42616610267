# What engines fuse around convolutions, pools and normalisations, or run in blocks of channels.
passes_from: deep
axes:
  # Each has a kernel of its own. Blocks hold 8 or 16 channels, and the last one is filled up.
  kind:
    dense: {channels: 3, maps: 8, group: 1, kernel: 2, pad: 0}
    pointwise: {channels: 8, maps: 16, group: 1, kernel: 1, pad: 0}
    depthwise: {channels: 8, maps: 8, group: 8, kernel: 3, pad: 1}
    partial_block: {channels: 4, maps: 5, group: 1, kernel: 3, pad: 1}
    # ONNX Runtime has no blocks for small groups, and fuses other things there.
    grouped: {channels: 4, maps: 6, group: 2, kernel: 2, pad: 0}
let:
  pads: "[pad] * 4 if pad else None"
  margin: "kernel - 1 - 2 * pad"
inputs:
  # The convolution of x with w has the shape of z.
  x: {shape: "[2, channels, 3 + margin, 4 + margin]", data: unit}
  w: {shape: "[maps, channels // group, kernel, kernel]", constant: true, data: unit}
  b: {shape: "[maps]", constant: true}
  z: {shape: "[2, maps, 3, 4]"}
  scale: {shape: "[1, maps, 1, 1]", constant: true}
  shift: {shape: "[1, maps, 1, 1]", constant: true}
  gamma: {shape: "[maps]", constant: true}
  beta: {shape: "[maps]", constant: true}
  mean: {shape: "[maps]", constant: true}
  variance: {shape: "[maps]", constant: true, data: positive}
outputs:
  y: {}

graphs:
  # Activations that OpenVINO and OpenCV run inside the convolution.
  conv_with_activation:
    axes:
      op: [PRelu, HardSwish, Gelu]
    let:
      opset: "21 if op == 'Gelu' else 18"
    inputs:
      slope: {shape: "[maps, 1, 1]", constant: true}
    nodes:
      t: &conv {op: Conv, inputs: [x, w, b], with: {group: group, pads: pads}}
      y: {op: op, inputs: "['t', 'slope'] if op == 'PRelu' else ['t']"}

  # Swish and hard swish read the convolution twice (OpenVINO, OpenCV).
  conv_gated_by_itself:
    axes:
      op:
        Sigmoid: {slope: null, offset: null}
        HardSigmoid: {slope: 0.1666666716337204, offset: 0.5}
    nodes:
      t: *conv
      gate: {op: op, inputs: [t], with: {alpha: slope, beta: offset}}
      y: {op: Mul, inputs: [t, gate]}

  # An addend that is ready before the convolution is summed by it (ONNX Runtime, OpenVINO, OpenCV).
  conv_with_computed_residual:
    axes:
      addend:
        whole: {rows: 2, depth: null, area: [3, 4], lead: []}
        per_channel: {rows: 2, depth: null, area: [1, 1], lead: []}
        one_image: {rows: 1, depth: null, area: [3, 4], lead: []}
        one_map: {rows: 2, depth: 1, area: [3, 4], lead: []}
        higher_rank: {rows: 2, depth: null, area: [3, 4], lead: [1]}
    inputs:
      z: {shape: "[*lead, rows, depth or maps, *area]"}
    nodes:
      r: {op: Neg, inputs: [z]}
      t: *conv
      u: {op: Add, inputs: [t, r]}
      y: {op: Relu, inputs: [u]}

  # A projection shortcut, where both addends are in blocks (ONNX Runtime, OpenVINO, OpenCV).
  sum_of_convs:
    axes:
      op: [Add, Sum, Mul]
      shortcut:
        whole: {depth: null, area: [3, 4]}
        per_channel: {depth: null, area: [1, 1]}
        one_map: {depth: 1, area: [3, 4]}
    inputs:
      z: {shape: "[2, 3, *area]"}
      v: {shape: "[depth or maps, 3, 1, 1]", constant: true}
    nodes:
      r: {op: Conv, inputs: [z, v]}
      t: *conv
      u: {op: op, inputs: "['t', 'r', 't'] if op == 'Sum' else ['t', 'r']"}
      y: {op: Relu, inputs: [u]}

  # The addend is the convolution's own input, which a sum in place overwrites.
  conv_with_identity_shortcut:
    inputs:
      v: {shape: "[maps, maps // group, kernel // 2 * 2 + 1, kernel // 2 * 2 + 1]", constant: true}
    nodes:
      t: *conv
      u: {op: Conv, inputs: [t, v], with: {group: group, pads: "[kernel // 2] * 4"}}
      y: {op: Add, inputs: [u, t]}

  # A kernel scales, adds and then activates. Here the graph has the activation first.
  after_activated_conv:
    axes:
      op:
        Add: {more: [r]}
        Mul: {more: [1.5]}
        BatchNormalization: {more: [gamma, beta, mean, variance]}
        Clip: {more: [-1, 6]}
    nodes:
      r: {op: Neg, inputs: [z], when: "op == 'Add'"}
      t: *conv
      u: {op: Relu, inputs: [t]}
      y: {op: op, inputs: "['u', *more]", with: {epsilon: "0.25 if op == 'BatchNormalization' else None"}}

  # Here it has the sum first, so a scale in the weights would miss the addend.
  after_conv_with_residual:
    axes:
      op:
        BatchNormalization: {more: [gamma, beta, mean, variance]}
        Mul: {more: [scale]}
        Add: {more: [z]}
    nodes:
      r: {op: Abs, inputs: [z]}
      t: *conv
      u: {op: Add, inputs: [t, r]}
      y: {op: op, inputs: "['u', *more]"}

  # A second fusion must keep what the first one put into the weights and the bias.
  after_normalised_conv:
    axes:
      op:
        Clip: {more: [0, 6]}
        Add: {more: [shift]}
        BatchNormalization: {more: [beta, gamma, b, variance]}
    nodes:
      t: *conv
      u: {op: BatchNormalization, inputs: [t, gamma, beta, mean, variance], with: {epsilon: 0.25}}
      y: {op: op, inputs: "['u', *more]"}

  # A frozen normalisation as a product and a sum, with an activation (ONNX Runtime, OpenVINO, OpenCV).
  conv_scaled_and_shifted:
    axes:
      op:
        Mul_Add: {one: Mul, two: Add}
        Add_Mul: {one: Add, two: Mul}
    nodes:
      t: *conv
      u: {op: one, inputs: [t, scale]}
      v: {op: two, inputs: [u, shift]}
      y: {op: LeakyRelu, inputs: [v], with: {alpha: 0.25}}

  # Arithmetic on each input channel moves into the weights (OpenVINO, OpenCV, tract).
  scaled_before_conv:
    axes:
      op:
        BatchNormalization: {more: [gamma, beta, mean, variance]}
        Mul: {more: [scale]}
        Sub: {more: [scale]}
    inputs:
      scale: {shape: "[1, channels, 1, 1]", constant: true}
      gamma: {shape: "[channels]", constant: true}
      beta: {shape: "[channels]", constant: true}
      mean: {shape: "[channels]", constant: true}
      variance: {shape: "[channels]", constant: true, data: positive}
    nodes:
      t: {op: op, inputs: "['x', *more]"}
      y: {op: Conv, inputs: [t, w, b], with: {group: group, pads: pads}}

  # ConvTranspose has its weights' first two axes the other way round (OpenVINO, OpenCV, tract).
  around_conv_transpose:
    axes:
      op: [Mul, Pad, Relu, Add]
    inputs:
      x: {shape: "[2, channels, 2, 3]"}
      w: {shape: "[channels, maps // group, kernel, kernel]", constant: true}
      scale: {shape: "[1, channels, 1, 1]", constant: true}
      z: {shape: "[2, maps, 2 + margin, 3 + margin]"}
    nodes:
      scaled: {op: Mul, inputs: [x, scale], when: "op == 'Mul'"}
      padded: {op: Pad, inputs: [scaled], with: {pads: [0, 0, 1, 0, 0, 0, 0, 1]}, when: "op == 'Pad'"}
      t:
        op: ConvTranspose
        inputs: [padded, w, b]
        with: {group: group, pads: "[1, 1, 1, 1] if op == 'Pad' else pads"}
      y: {op: op, inputs: "['t', 'z'] if op == 'Add' else ['t']", when: "op in ['Relu', 'Add']"}

  # Weights that are stored in halves, or scaled in the graph (OpenVINO keeps them compressed).
  conv_of_prepared_weights:
    axes:
      op: [Cast, Mul]
    inputs:
      w:
        shape: "[maps, channels // group, kernel, kernel]"
        dtype: "'float16' if op == 'Cast' else dtype"
        constant: true
      scale: {shape: "[maps, 1, 1, 1]", constant: true}
    nodes:
      v: {op: op, inputs: "['w'] if op == 'Cast' else ['w', 'scale']", with: {to: "dtype if op == 'Cast' else None"}}
      y: {op: Conv, inputs: [x, v, b], with: {group: group, pads: pads}}

  # Pools that stay in blocks of channels (ONNX Runtime, OpenVINO, OpenCV).
  pool_after_conv:
    axes:
      op: [MaxPool, AveragePool, GlobalAveragePool]
      window:
        values:
          inside: {border: null, ceil_mode: null}
          overhanging: {border: [1, 0, 0, 1], ceil_mode: 1}
        when: "op != 'GlobalAveragePool'"
    nodes:
      t: *conv
      y:
        op: op
        inputs: [t]
        with:
          kernel_shape: "[2, 3] if window else None"
          strides: "[2, 1 + (ceil_mode or 0)] if window else None"
          pads: border
          ceil_mode: ceil_mode

  # Blocks are joined as they are, which needs whole ones (ONNX Runtime, OpenVINO, OpenCV).
  concat_of_convs:
    axes:
      along:
        channels: {axis: 1, depth: 16}
        channels_of_a_partial_block: {axis: 1, depth: 3}
        columns: {axis: -1, depth: null}
    inputs:
      z: {shape: [2, 3, 3, 4]}
      v: {shape: "[depth or maps, 3, 1, 1]", constant: true}
    nodes:
      t: *conv
      u: {op: Conv, inputs: [z, v]}
      y: {op: Concat, inputs: [u, t], with: {axis: axis}}

  # Whole factors have a kernel for blocks (ONNX Runtime, OpenCV).
  resize_after_conv:
    axes:
      kind:
        dense: {channels: 3, maps: 8, group: 1, kernel: 2, pad: 0}
        partial_block: {channels: 4, maps: 5, group: 1, kernel: 3, pad: 1}
      op:
        nearest: {mode: nearest, coordinates: asymmetric, rounding: floor}
        linear: {mode: linear, coordinates: half_pixel, rounding: null}
      target:
        whole_scales: {scales: [1, 1, 2, 3], sizes: null, axes: null}
        fractional_scales: {scales: [1, 1, 2, 1.5], sizes: null, axes: null}
        sizes: {scales: null, sizes: [6, 8], axes: null}
        axes_reversed: {scales: [1, 1, 2, 3], sizes: null, axes: [0, 1, 3, 2]}
    inputs:
      x: {shape: "[1, channels, 3 + margin, 4 + margin]"}
    nodes:
      t: *conv
      y:
        op: Resize
        inputs: [t]
        with:
          scales: scales
          sizes: "sizes and [1, maps, *sizes]"
          axes: axes
          mode: mode
          coordinate_transformation_mode: coordinates
          nearest_mode: rounding

  # Readers that name an axis, which a layout in blocks has moved (ONNX Runtime, OpenVINO, OpenCV).
  axis_read_after_conv:
    axes:
      op: [Transpose, Reshape, Slice, Softmax, ReduceMean, InstanceNormalization]
    nodes:
      t: *conv
      y:
        op: op
        inputs: "['t', 'gamma', 'beta'] if op == 'InstanceNormalization' else ['t']"
        with:
          perm: "[0, 2, 3, 1] if op == 'Transpose' else None"
          shape: "[0, 0, -1] if op == 'Reshape' else None"
          starts: "[1] if op == 'Slice' else None"
          ends: "[4] if op == 'Slice' else None"
          axes: "[1] if op == 'Slice' else [2, 3] if op == 'ReduceMean' else None"
          axis: "1 if op == 'Softmax' else None"

  # The halves are views of the convolution's result (OpenVINO, OpenCV, tract).
  split_after_conv:
    nodes:
      t: *conv
      first: {op: Split, inputs: [t], also: [second], with: {axis: 1, split: "[maps // 2, maps - maps // 2]"}}
      y: {op: Relu, inputs: [first]}
    outputs:
      second: {}

  # A change of type beside the change out of blocks. OpenVINO merges it with the activation.
  cast_after_conv:
    nodes:
      t: *conv
      u: {op: Cast, inputs: [t], with: {to: "'float16'"}}
      y: {op: Relu, inputs: [u]}

  # The change to channels first is part of the change to blocks (ONNX Runtime, OpenVINO, tract).
  conv_of_transposed:
    axes:
      perm: {channels_last: [0, 3, 1, 2], columns_first: [0, 3, 2, 1]}
    inputs:
      x: {shape: "[2, 3 + margin, 4 + margin, channels]"}
    nodes:
      t: {op: Transpose, inputs: [x], with: {perm: perm}}
      y: {op: Conv, inputs: [t, w, b], with: {group: group, pads: pads}}

  # Squeeze and excitation: a product with one value for each channel (ONNX Runtime, OpenCV).
  conv_scaled_by_its_mean:
    nodes:
      t: *conv
      pooled: {op: GlobalAveragePool, inputs: [t]}
      gate: {op: Sigmoid, inputs: [pooled]}
      y: {op: Mul, inputs: [t, gate]}

  # OpenVINO moves the stride of a pointwise convolution up, through elementwise nodes.
  strided_pointwise_after_conv:
    axes:
      op: [Relu, Add]
    inputs:
      z: {shape: "[1, maps, 3, 4]", constant: true}
      v: {shape: "[3, maps, 1, 1]", constant: true}
    nodes:
      t: *conv
      u: {op: op, inputs: "['t', 'z'] if op == 'Add' else ['t']"}
      y: {op: Conv, inputs: [u, v], with: {strides: [2, 2]}}

  # OpenVINO makes one grouped convolution of these.
  convs_between_split_and_concat:
    axes:
      kind:
        dense: {channels: 3, maps: 4, group: 1, kernel: 2, pad: 0}
      joined: {in_order: [t, u], crossed: [u, t]}
    let:
      opset: 17
    inputs:
      x: {shape: "[2, 2 * channels, 4, 5]"}
      v: {shape: "[maps, channels, kernel, kernel]", constant: true}
    nodes:
      first: {op: Split, inputs: [x], also: [second], with: {axis: 1}}
      t: {op: Conv, inputs: [first, w]}
      u: {op: Conv, inputs: [second, v]}
      y: {op: Concat, inputs: joined, with: {axis: 1}}

  # A Pad before each kind of convolution, as TensorFlow exports a stride (ONNX Runtime, OpenVINO, tract).
  pad_before_strided_conv:
    nodes:
      t: {op: Pad, inputs: [x], with: {pads: [0, 0, 0, 1, 0, 0, 1, 2]}}
      y: {op: Conv, inputs: [t, w, b], with: {group: group, pads: pads, strides: [2, 2]}}

  # A feature pyramid. Either producer could take the sum (OpenVINO, OpenCV).
  conv_added_to_resized:
    inputs:
      x: {shape: "[2, channels, 2 + margin, 4 + margin]"}
      z: {shape: "[2, maps, 1, 2]"}
    nodes:
      r:
        op: Resize
        inputs: [z]
        with:
          scales: [1, 1, 2, 2]
          mode: "'nearest'"
          coordinate_transformation_mode: "'asymmetric'"
          nearest_mode: "'floor'"
      t: *conv
      y: {op: Add, inputs: [r, t]}

  # ONNX Runtime folds a Pad through a Cast.
  pad_and_cast_before_window:
    axes:
      op: [Conv, AveragePool]
    inputs:
      x: {shape: "[2, channels, 3, 4]", dtype: float64}
    nodes:
      t: {op: Pad, inputs: [x], with: {pads: [0, 0, 1, 0, 0, 0, 1, 1]}}
      u: {op: Cast, inputs: [t], with: {to: dtype}}
      y:
        op: op
        inputs: "['u', 'w'] if op == 'Conv' else ['u']"
        with:
          kernel_shape: "[kernel] * 2 if op == 'Conv' else [2, 3]"
          group: "group if op == 'Conv' else None"
          count_include_pad: "None if op == 'Conv' else 1"

  # A convolution in one dimension, as TensorFlow exports it. tract moves the axis through it.
  conv_between_unsqueeze_and_squeeze:
    axes:
      axis: [2, 3]
    inputs:
      x: {shape: "[2, channels, 5]"}
      w: {shape: "[maps, channels // group, *([1, kernel] if axis == 2 else [kernel, 1])]", constant: true}
    nodes:
      t: {op: Unsqueeze, inputs: [x], with: {axes: "[axis]"}}
      u: {op: Conv, inputs: [t, w, b], with: {group: group}}
      y: {op: Squeeze, inputs: [u], with: {axes: "[axis]"}}

  # A normalisation is a scale and a shift, which merge with what follows (OpenVINO, OpenCV, tract).
  after_normalisation:
    axes:
      kind:
        partial_block: {channels: 5, maps: 5, group: 1, kernel: 1, pad: 0}
      op:
        BatchNormalization_Relu: {norm: BatchNormalization, then: Relu}
        BatchNormalization_Mul: {norm: BatchNormalization, then: Mul}
        InstanceNormalization_Relu: {norm: InstanceNormalization, then: Relu}
        InstanceNormalization_Mul: {norm: InstanceNormalization, then: Mul}
    nodes:
      t:
        op: norm
        inputs: "['z', 'gamma', 'beta', *(['mean', 'variance'] if norm == 'BatchNormalization' else [])]"
        with: {epsilon: 0.25}
      y: {op: then, inputs: "['t', 'scale'] if then == 'Mul' else ['t']"}

  # An activation joins a sum (OpenVINO), or runs on a pool's blocks (ONNX Runtime, OpenCV).
  activation_after_sum_or_pool:
    axes:
      kind:
        whole_block: {channels: 8, maps: 8, group: 1, kernel: 1, pad: 0}
      op: [Add, MaxPool, AveragePool]
    nodes:
      t:
        op: op
        inputs: "['x', 'z'] if op == 'Add' else ['z']"
        with: {kernel_shape: "None if op == 'Add' else [1, 2]"}
      y: {op: Relu, inputs: [t]}

  # Reductions over adjacent axes, which a pool can stand for. OpenVINO merges the arithmetic behind them.
  reduction_as_pool:
    axes:
      kind:
        partial_block: {channels: 5, maps: 5, group: 1, kernel: 1, pad: 0}
      op: [ReduceMean, ReduceMax]
      over: {area: [2, 3], rows: [2], channels: [1], channels_and_rows: [1, 2]}
    nodes:
      t: {op: op, inputs: [z], with: {axes: over}}
      y: {op: Mul, inputs: [t, scale]}
