use: [watched]
axes:
  storage: [uint8, int8]
  zero: {middle: 0, shifted: 9}
let:
  point: "zero + (120 if storage == 'uint8' else 0)"
inputs:
  x: {shape: [1, 2, 3, 4], data: varied}
  z: {value: point, dtype: storage}

graphs:
  quantize_dequantize:
    axes:
      second: [none, same, finer, coarser, shifted]
      per: [tensor, channel]
    require: ["per == 'tensor' or (opset >= 13 and second != 'shifted')"]
    let:
      factor: "0.25 if second == 'finer' else 4 if second == 'coarser' else 1"
      each: "per == 'channel'"
    inputs:
      z: {value: "[point, point + 1] if each else point", dtype: storage}
      z2: {value: "[point, point + 1] if each else point + 100 * (second == 'shifted')", dtype: storage}
      s: {value: "[0.25, 0.5] if each else 0.25"}
      s2: {value: "[0.25 * factor, 0.5 * factor] if each else 0.25 * factor"}
    nodes:
      q: {op: QuantizeLinear, inputs: [x, s, z]}
      t: {op: DequantizeLinear, inputs: [q, s, z]}
      q2: {op: QuantizeLinear, inputs: [t, s2, z2], when: "second != 'none'"}
      u: {op: DequantizeLinear, inputs: [q2, s2, z2], when: "second != 'none'"}
      y: {op: Neg, inputs: [u]}

  between_quantizers:
    axes:
      op: [Conv, MatMul, Add, MaxPool, Transpose, Reshape]
      out_scale: {same: 0.25, coarser: 2}
      bias: {values: [none, zeros, float], when: "op == 'Conv'"}
    let:
      weighted: "op in ['Conv', 'MatMul', 'Add']"
    inputs:
      w: {shape: "[2, 2, 2, 2] if op == 'Conv' else [4, 3] if op == 'MatMul' else [4]", dtype: storage, constant: true}
    nodes:
      q: {op: QuantizeLinear, inputs: [x, 0.25, z]}
      t: {op: DequantizeLinear, inputs: [q, 0.25, z]}
      v: {op: DequantizeLinear, inputs: [w, 0.125, 1], when: weighted}
      u:
        op: op
        inputs: "['t', 'v'] if weighted else ['t']"
        with:
          B: "[0, 0] if bias == 'zeros' else [1.5, -2] if bias == 'float' else None"
          kernel_shape: "[2, 2] if op == 'MaxPool' else None"
          perm: "[0, 2, 3, 1] if op == 'Transpose' else None"
          shape: "[4, 6] if op == 'Reshape' else None"
      q2: {op: QuantizeLinear, inputs: [u, out_scale, z]}
      y: {op: DequantizeLinear, inputs: [q2, out_scale, z]}

  # The activation is idle only if the quantizer saturates at or inside its bounds.
  activation_before_quantizer:
    axes:
      op: [Relu, Clip]
      zero: {lowest: 0, shifted: 9}
      scale: {narrow: 0.015625, wide: 0.25}
    cross: [op, zero, scale, storage]
    let:
      point: "zero - (0 if storage == 'uint8' else 128)"
    nodes:
      t: {op: op, inputs: "['x', 0, 6] if op == 'Clip' else ['x']"}
      y: {op: QuantizeLinear, inputs: [t, scale, z]}

  quantized_conv:
    axes:
      op: [QLinearConv, ConvInteger]
      bias: {values: {zeros: [0, 0], given: [40, -8]}, when: "op == 'QLinearConv'"}
      auto_pad: {unstated: null, same: SAME_UPPER}
    inputs:
      w: {shape: [2, 2, 2, 2], dtype: storage, constant: true}
    nodes:
      t: {op: QuantizeLinear, inputs: [x, 0.25, z]}
      y:
        op: op
        inputs: "['t', 0.25, 'z', 'w', 0.125, 0, 1, 'z', bias] if bias else ['t', 'w', 'z']"
        with: {auto_pad: auto_pad}
    pinned:
      integer_with_automatic_pads: {pick: {op: ConvInteger, auto_pad: same}}
