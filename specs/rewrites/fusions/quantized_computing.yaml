# Operators that compute between DequantizeLinear and QuantizeLinear. Each graph makes u from t.
passes_from: deep
axes:
  storage: [uint8, int8]
  # With float ends the quantizers are whole pairs, which ONNX Runtime turns from int8 into uint8.
  ends: [integer]
let:
  paired: "ends == 'float'"
  lowest: "0 if storage == 'uint8' else -128"
  x_scale: 0.0151
  y_point: 133
inputs:
  x: {shape: size, dtype: "dtype if paired else storage"}
  sx: {value: x_scale}
  zx: {value: "lowest + 121", dtype: storage}
  sy: {value: y_scale}
  zy: {value: "lowest + y_point", dtype: storage}
nodes:
  q: {op: QuantizeLinear, inputs: [x, sx, zx], when: paired}
  t: {op: DequantizeLinear, inputs: [q, sx, zx]}
  r: {op: QuantizeLinear, inputs: [u, sy, zy]}
  y: {op: DequantizeLinear, inputs: [r, sy, zy], when: paired}
outputs:
  y: {}

graphs:
  # QLinearConv in ONNX Runtime, and the 8-bit convolutions of OpenCV and OpenVINO.
  qdq_conv:
    axes:
      ends: [integer, float]
      bias: [int32, float, none]
      weights: [tensor, channel, unsigned, float]
      grouping:
        dense: {group: 1, cin: 4, cout: 6, kernel: 3, image: [4, 5]}
        depthwise: {group: 16, cin: 1, cout: 1, kernel: 3, image: [3, 4]}
        pointwise: {group: 1, cin: 8, cout: 16, kernel: 1, image: [3, 4]}
      activation: [none, Relu, requantized]
    let:
      size: "[2, group * cin, *image]"
      maps: "group * cout"
      terms: "cin * kernel * kernel"
      y_point: "0 if activation == 'Relu' else 133"
      # An output step, counted in steps of the integer sum. The bias is 11 to 27 output steps.
      step: &step "59.3 * terms ** 0.5"
      y_scale: &y_scale "x_scale * 0.0113 * step"
      w_scales: &w_scales "[0.0113 * (0.7 + 0.11 * (n % 7) if weights == 'channel' else 1) for n in range(maps)]"
      b_steps: &b_steps "[int((11 + 4 * (n % 5)) * step + n) * (1 - 2 * (n % 2)) for n in range(maps)]"
    inputs:
      w:
        shape: "[maps, cin, kernel, kernel]"
        dtype: &w_dtype "dtype if weights == 'float' else 'uint8' if weights == 'unsigned' else 'int8'"
        data: &w_data "'unit' if weights == 'float' else 'narrow'"
        constant: true
      sw: &sw {value: "w_scales if weights == 'channel' else w_scales[0]"}
      zw: &zw
        value: "[0] * maps if weights == 'channel' else 61 if weights == 'unsigned' else 0"
        dtype: *w_dtype
      b: &b
        value: "b_steps if bias == 'int32' else [n * x_scale * s for n, s in zip(b_steps, w_scales)]"
        dtype: "'int32' if bias == 'int32' else dtype"
        when: "bias != 'none'"
      sb: &sb {value: "[x_scale * s for s in w_scales] if weights == 'channel' else x_scale * w_scales[0]"}
      sp: {value: "1.37 * y_scale"}
      zp: {value: "lowest + 110", dtype: storage}
    nodes:
      v:
        op: DequantizeLinear
        inputs: [w, sw, zw]
        with: {axis: "0 if weights == 'channel' else None"}
        when: "weights != 'float'"
      c: &c
        op: DequantizeLinear
        inputs: [b, sb]
        with: {axis: "0 if weights == 'channel' else None"}
        when: "bias == 'int32'"
      p: {op: Conv, inputs: [t, v, c], with: {group: group, kernel_shape: "[kernel] * 2", pads: "[kernel // 2] * 4"}}
      pq: {op: QuantizeLinear, inputs: [p, sp, zp], when: "activation == 'requantized'"}
      pf: {op: DequantizeLinear, inputs: [pq, sp, zp], when: "activation == 'requantized'"}
      u: {op: Relu, inputs: [pf], when: "activation != 'none'"}

  # As training with quantisation exports it. OpenVINO folds all that follows into the convolution.
  qdq_conv_per_channel:
    axes:
      ends: [float]
      weights: [stored, quantized_in_graph]
      behind: [Relu, residual]
    let:
      size: [2, 4, 3, 5]
      y_scale: 0.0213
      y_point: 0
    inputs:
      w:
        shape: [4, 4, 2, 2]
        dtype: "'int8' if weights == 'stored' else dtype"
        data: "'narrow' if weights == 'stored' else 'unit'"
        constant: true
      sw: {value: [0.0163, 0.0191, 0.0173, 0.0227]}
      zw: {value: [0, 0, 0, 0], dtype: int8}
      b: {shape: [4], constant: true, data: positive}
    nodes:
      k: {op: QuantizeLinear, inputs: [w, sw, zw], with: {axis: 0}, when: "weights != 'stored'"}
      v: {op: DequantizeLinear, inputs: [k, sw, zw], with: {axis: 0}}
      p: {op: Conv, inputs: [t, v, b], with: {kernel_shape: [2, 2], pads: "[0, 0, 1, 1] if behind == 'residual' else None"}}
      a: {op: Add, inputs: [p, t], when: "behind == 'residual'"}
      u: {op: Relu, inputs: [a]}

  # OpenVINO runs it in 8 bits, and ONNX Runtime quantizes a float bias. The maps are on axis 1.
  qdq_conv_transpose:
    axes:
      ends: [float]
      bias: [float, int32]
      weights: [tensor, channel]
    let: {size: [2, 4, 2, 3], maps: 4, terms: 10, step: *step, y_scale: *y_scale, w_scales: *w_scales, b_steps: *b_steps}
    inputs:
      w: {shape: [4, 4, 2, 2], dtype: int8, data: narrow, constant: true}
      sw: *sw
      zw: *zw
      b: *b
      sb: *sb
    nodes:
      v: {op: DequantizeLinear, inputs: [w, sw, zw]}
      c: *c
      u: {op: ConvTranspose, inputs: [t, v, c], with: {kernel_shape: [2, 2]}}

  # QGemm in ONNX Runtime, with an 8-bit or a float result.
  qdq_gemm:
    axes:
      bias: [int32, float, none]
      weights: [tensor, channel, unsigned, other_axis]
      transposed: [1, 0]
      result: [quantized, float]
    let:
      size: [5, 8]
      maps: "8 if weights == 'other_axis' else 6"
      terms: 8
      step: *step
      y_scale: *y_scale
      w_scales: *w_scales
      b_steps: *b_steps
    inputs:
      w: {shape: "[maps, 8] if transposed else [8, maps]", dtype: *w_dtype, data: narrow, constant: true}
      sw: &sw_either
        value: "[0.0079 + 0.0011 * n for n in range(8)] if weights == 'other_axis' else w_scales if weights == 'channel' else w_scales[0]"
      zw: &zw_either
        value: "[0] * maps if weights in ['channel', 'other_axis'] else 61 if weights == 'unsigned' else 0"
        dtype: *w_dtype
      b: *b
      sb: *sb
    nodes:
      v:
        op: DequantizeLinear
        inputs: [w, sw, zw]
        with: {axis: "1 - transposed if weights == 'channel' else transposed if weights == 'other_axis' else None"}
      c: *c
      u: {op: Gemm, inputs: [t, v, c], with: {transB: transposed}}
      r: {op: QuantizeLinear, inputs: [u, sy, zy], when: "result == 'quantized'"}

  # QLinearMatMul or MatMulIntegerToFloat in ONNX Runtime. OpenCV takes a float bias in too.
  qdq_matmul:
    axes:
      ends: [integer, float]
      weights: [tensor, channel, unsigned, other_axis, fed]
      bias: [none, float]
      rank: [2, 3]
      result: [quantized, float]
    require: ["result == 'quantized' or ends == 'integer'"]
    let:
      size: "[2, 5, 8][-rank:]"
      maps: "8 if weights == 'other_axis' else 6"
      terms: 8
      step: *step
      y_scale: *y_scale
      w_scales: *w_scales
      b_steps: *b_steps
    inputs:
      w: {shape: "[8, maps]", dtype: *w_dtype, data: narrow, constant: "weights != 'fed'"}
      sw: *sw_either
      zw: *zw_either
      b: *b
    nodes:
      v: {op: DequantizeLinear, inputs: [w, sw, zw], with: {axis: "0 if weights == 'other_axis' else None"}}
      p: {op: MatMul, inputs: [t, v]}
      u: {op: Add, inputs: [p, b], when: "bias == 'float'"}
      r: {op: QuantizeLinear, inputs: [u, sy, zy], when: "result == 'quantized'"}

  # QLinearAdd and QLinearMul in ONNX Runtime. OpenCV has one 8-bit layer, with or without Relu.
  qdq_binary:
    axes:
      ends: [integer, float]
      op: [Add, Mul, Sub, Max]
      second:
        fed: {other: [2, 3, 4, 5], fixed: false}
        channels: {other: [3, 1, 1], fixed: true}
      activation: [none, Relu]
    let:
      size: [2, 3, 4, 5]
      y_scale: "0.0173 if op == 'Max' else 0.0293"
      y_point: "40 if activation == 'Relu' else 133"
    inputs: &second
      x2: {shape: other, dtype: "dtype if paired else storage", constant: fixed}
      s2: {value: 0.0127}
      z2: {value: "lowest + 110", dtype: storage}
    nodes:
      q2: &q2 {op: QuantizeLinear, inputs: [x2, s2, z2], when: paired}
      t2: &t2 {op: DequantizeLinear, inputs: [q2, s2, z2]}
      p: {op: op, inputs: [t, t2]}
      u: {op: Relu, inputs: [p], when: "activation == 'Relu'"}

  # QLinearConcat in ONNX Runtime, which copies the inputs that have the output's parameters.
  qdq_concat:
    axes:
      output: {own: {y_scale: 0.0173, y_point: 133}, as_first: {y_scale: 0.0151, y_point: 121}}
    let: {size: [2, 3, 4, 5], other: [2, 2, 4, 5], fixed: false, y_point: null}
    inputs: *second
    nodes:
      q2: *q2
      t2: *t2
      u: {op: Concat, inputs: [t, t2], with: {axis: 1}}

  # QLinearWhere in ONNX Runtime, which also gives a float scalar a dequantizer of its own.
  qdq_where:
    axes:
      otherwise: [quantized, scalar]
    let: {size: [2, 3, 4], other: [2, 3, 4], fixed: false, y_scale: 0.0173}
    inputs:
      <<: *second
      condition: {shape: [2, 3, 4], dtype: bool}
    nodes:
      t2: {op: DequantizeLinear, inputs: [x2, s2, z2], when: "otherwise == 'quantized'"}
      u: {op: Where, inputs: "['condition', 't', 't2' if otherwise == 'quantized' else -1.3]"}

  # Lookup tables in ONNX Runtime, OpenCV and tract.
  qdq_activation:
    axes:
      op:
        Sigmoid: {kind: Sigmoid, rest: [], y_scale: 0.0037, y_point: 3}
        LeakyRelu: {kind: LeakyRelu, rest: [], y_scale: 0.0097, y_point: 45}
        Relu: {kind: Relu, rest: [], y_scale: 0.0089, y_point: 20}
        Clip: {kind: Clip, rest: [-1.1, 1.4], y_scale: 0.0127, y_point: 110}
    let: {size: [2, 3, 4, 5], y_point: null}
    nodes:
      u: {op: kind, inputs: "['t', *rest]", with: {alpha: "0.2 if kind == 'LeakyRelu' else None"}}

  # QLinearSoftmax in ONNX Runtime. Its kernel depends on the opset and on the output's scale.
  qdq_softmax:
    axes:
      output: {whole_range: {y_scale: 0.00390625, y_point: 0}, fitted: {y_scale: 0.0031, y_point: 5}}
      row: {short: 5, long: 19}
    let: {size: "[2, 3, row]", y_point: null}
    nodes:
      u: {op: Softmax, inputs: [t]}

  # QLinearAveragePool in ONNX Runtime, which moves the channels last. OpenVINO pools the integers.
  qdq_average_pool:
    axes:
      window:
        plain: {kernel: [2, 3], strides: null, pads: null, ceil: null, padding_counts: null}
        padded: {kernel: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], ceil: 0, padding_counts: 1}
        overhanging: {kernel: [3, 3], strides: [2, 2], pads: [1, 1, 1, 1], ceil: 1, padding_counts: 1}
        whole: {kernel: [5, 6], strides: null, pads: null, ceil: null, padding_counts: null}
    let: {size: [2, 3, 5, 6], y_scale: 0.0097}
    nodes:
      u:
        op: AveragePool
        inputs: [t]
        with: {kernel_shape: kernel, strides: strides, pads: pads, ceil_mode: ceil, count_include_pad: padding_counts}

  # QLinearGlobalAveragePool in ONNX Runtime. OpenVINO moves the dequantizer behind the others.
  qdq_reduction:
    axes:
      op:
        GlobalAveragePool: {kind: GlobalAveragePool, over: null, y_scale: 0.0071}
        ReduceMean: {kind: ReduceMean, over: [2, 3], y_scale: 0.0071}
        ReduceSum: {kind: ReduceSum, over: [1], y_scale: 0.0731}
    let: {size: [2, 9, 3, 4]}
    nodes:
      u: {op: kind, inputs: [t], with: {axes: over}}

  # OpenVINO drops the input's scale before a normalisation, which is safe without a zero point.
  qdq_normalization:
    axes:
      ends: [float]
      op: [InstanceNormalization, LayerNormalization, BatchNormalization, LpNormalization]
      input: {shifted: 121, symmetric: 128}
    let:
      size: [2, 3, 4, 5]
      y_scale: "0.0079 if op == 'LpNormalization' else 0.0371"
      count: "5 if op == 'LayerNormalization' else 3"
    inputs:
      zx: {value: "lowest + input", dtype: storage}
      gain: {shape: "[count]", constant: true}
      shift: {shape: "[count]", constant: true}
      mean: {shape: [3], constant: true, data: unit}
      variance: {shape: [3], constant: true, data: positive}
    nodes:
      u:
        op: op
        inputs: "['t', 'gain', 'shift', 'mean', 'variance'][:1 if op == 'LpNormalization' else 5 if op == 'BatchNormalization' else 3]"
        with: {epsilon: "None if op == 'LpNormalization' else 0.1"}
