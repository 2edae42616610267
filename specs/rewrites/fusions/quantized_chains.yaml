# Chains of quantizers, quantized weights alone, and quantisation at run time.
passes_from: deep
outputs:
  y: {}

graphs:
  # ONNX Runtime and tract remove a dequantizer and a quantizer that undo each other.
  requantize:
    axes:
      storage: &storages [uint8, int8]
      target: [same, other_sign]
      scale: {same: 0.0151, coarser: 0.0237}
    inputs:
      x: {shape: [2, 3, 4], dtype: storage}
      zx: {value: 100, dtype: storage}
      zy: {value: 100, dtype: "storage if target == 'same' else 'int8' if storage == 'uint8' else 'uint8'"}
    nodes:
      t: {op: DequantizeLinear, inputs: [x, 0.0151, zx]}
      y: {op: QuantizeLinear, inputs: [t, scale, zy]}

  # ONNX Runtime and OpenVINO make one pair of two, over the range that both of them cover.
  two_quantizer_pairs:
    axes:
      storage: *storages
      second:
        same: {scale: 0.0151, point: 121}
        narrower: {scale: 0.0097, point: 133}
        wider: {scale: 0.0371, point: 128}
        overlapping: {scale: 0.0151, point: 60}
    let: {lowest: &lowest "0 if storage == 'uint8' else -128"}
    inputs:
      x: {shape: [2, 3, 4]}
      s: {value: 0.0151}
      z: &z {value: "lowest + 121", dtype: storage}
      s2: {value: scale}
      z2: {value: "lowest + point", dtype: storage}
    nodes:
      q: {op: QuantizeLinear, inputs: [x, s, z]}
      t: {op: DequantizeLinear, inputs: [q, s, z]}
      q2: {op: QuantizeLinear, inputs: [t, s2, z2]}
      y: {op: DequantizeLinear, inputs: [q2, s2, z2]}

  # ONNX Runtime and OpenVINO drop an activation whose bounds the quantizer's range seems to imply.
  bounds_at_quantizer_range:
    axes:
      op: [Clip, Relu]
      storage: [uint8, int8, uint16, int16, uint4, int4]
      range:
        inside: {above: 0, wider: 0.999}
        past_upper: {above: 0, wider: 1.1}
        past_lower: {above: 2, wider: 1}
      end: [quantizer, pair]
    cross: [op, storage, range]
    let:
      levels: "16 if storage in ['uint4', 'int4'] else 256 if storage in ['uint8', 'int8'] else 65536"
      opset: "18 if levels == 256 else 21"
    require: ["levels > 16 or end == 'pair'"]
    inputs:
      x: {shape: [2, 4, 5]}
      s: {value: "1.5 * wider / (levels - 1)"}
      z: {value: "above - (0 if storage[0] == 'u' else levels // 2)", dtype: storage}
    nodes:
      # ONNX Runtime keeps a Clip that reads an input of the graph.
      minus: {op: Neg, inputs: [x]}
      t: {op: op, inputs: "['minus', 0, 1.5] if op == 'Clip' else ['minus']"}
      q: {op: QuantizeLinear, inputs: [t, s, z]}
      y: {op: DequantizeLinear, inputs: [q, s, z], when: "end == 'pair'"}

  # OpenVINO folds a constant factor or addend into the limits of a pair, on either side of it.
  arithmetic_beside_quantizer_pair:
    axes:
      op: [Mul, Add]
      side: [before, behind]
      storage: *storages
      operand: {channels: [3, 1, 1], scalar: []}
    let: {lowest: *lowest}
    inputs:
      x: {shape: [2, 3, 4, 5]}
      k: {shape: operand, constant: true, data: positive}
      s: {value: 0.0293}
      z: *z
    nodes:
      t: {op: op, inputs: [x, k], when: "side == 'before'"}
      q: {op: QuantizeLinear, inputs: [t, s, z]}
      u: {op: DequantizeLinear, inputs: [q, s, z]}
      y: {op: op, inputs: [u, k], when: "side == 'behind'"}

  # A cast that OpenVINO or ONNX Runtime merges with the conversion inside the dequantizer.
  cast_behind_dequantizer:
    axes:
      to: [float16, int32]
    inputs:
      x: {shape: [2, 3, 4], dtype: uint8}
      s: {value: 0.371}
      z: {value: 121, dtype: uint8}
    nodes:
      t: {op: DequantizeLinear, inputs: [x, s, z]}
      y: {op: Cast, inputs: [t], with: {to: to}}

  # MatMulNBits in ONNX Runtime, from blocks of 16, and compressed weights in OpenVINO.
  quantized_weights_into_product:
    axes:
      op: [MatMul, Gemm]
      storage: [int4, uint4, int8, uint8]
      per: [block, column, tensor]
      zero: [stated, absent]
      depth: {whole_blocks: 32, partial_block: 40}
    let:
      opset: 21
      grid: "[ceil(depth / 16), 6] if per == 'block' else [6] if per == 'column' else []"
    inputs:
      x: {shape: "[3, depth]"}
      w: {shape: "[depth, 6]", dtype: storage, constant: true}
      s: {shape: grid, data: positive, constant: true}
      z: {shape: grid, dtype: storage, constant: true, when: "zero == 'stated'"}
      b: {shape: [6], data: large, constant: true}
    nodes:
      v:
        op: DequantizeLinear
        inputs: [w, s, z]
        with: {axis: "0 if per == 'block' else None", block_size: "16 if per == 'block' else None"}
      y: {op: op, inputs: "['x', 'v', 'b'] if op == 'Gemm' else ['x', 'v']"}

  # OpenVINO keeps these weights compressed. ONNX Runtime moves a transpose into the constant.
  quantized_weights_by_row:
    axes:
      op: [Gather, Conv, Transpose]
      storage: [int8, uint8, int4, uint4]
      per: [row, tensor]
    let:
      opset: 21
      grid: "[6] if per == 'row' else []"
    inputs:
      x: {shape: "[2, 4, 3, 5] if op == 'Conv' else [3, 16]"}
      rows: {value: [[4, 0, 5], [-1, 2, 2]], dtype: int64, constant: false}
      w: {shape: "[6, 4, 2, 2] if op == 'Conv' else [6, 16]", dtype: storage, constant: true}
      s: {shape: grid, data: positive, constant: true}
      z: {shape: grid, dtype: storage, constant: true}
    nodes:
      v: {op: DequantizeLinear, inputs: [w, s, z], with: {axis: 0}}
      u: {op: op, inputs: "['v', 'rows'] if op == 'Gather' else ['x', 'v'] if op == 'Conv' else ['v']"}
      y: {op: MatMul, inputs: "['x', 'u'] if op == 'Transpose' else ['u']", when: "op == 'Transpose'"}

  # The same weights as Cast, Sub and Mul, which OpenVINO matches. A Reshape joins the blocks.
  weights_dequantized_by_arithmetic:
    axes:
      storage: [uint8, int8, uint4, int4]
      per: [column, block]
      zero: [cast, float, absent]
    let:
      opset: 21
      grid: "[2, 1, 6] if per == 'block' else [1, 6]"
    inputs:
      x: {shape: [3, 32]}
      w: {shape: "[2, 16, 6] if per == 'block' else [32, 6]", dtype: storage, constant: true}
      s: {shape: grid, data: positive, constant: true}
      z: {shape: grid, dtype: "storage if zero == 'cast' else dtype", constant: true}
    nodes:
      whole: {op: Cast, inputs: [w], with: {to: dtype}}
      offset: {op: Cast, inputs: [z], with: {to: dtype}, when: "zero == 'cast'"}
      centred: {op: Sub, inputs: [whole, offset], when: "zero != 'absent'"}
      scaled: {op: Mul, inputs: [centred, s]}
      v: {op: Reshape, inputs: [scaled], with: {shape: [32, 6]}, when: "per == 'block'"}
      y: {op: MatMul, inputs: [x, v]}

  # MatMulIntegerToFloat in ONNX Runtime, and DynamicQuantizeMatMul if it quantizes at run time.
  integer_product_to_float:
    axes:
      op: [MatMulInteger, ConvInteger]
      source: [dynamic, fed]
      storage: [int8, uint8]
      per: [tensor, channel]
      bias: [true, false]
    let:
      dynamic: "source == 'dynamic'"
      product: "op == 'MatMulInteger'"
      channels: "[6] if product else [6, 1, 1]"
    inputs:
      x: {shape: "[2, 3, 8] if product else [2, 2, 3, 4]", dtype: "dtype if dynamic else 'uint8'"}
      sx: {value: 0.0151, constant: false}
      zx: {value: 121, dtype: uint8, constant: false}
      w: {shape: "[8, 6] if product else [6, 2, 2, 2]", dtype: storage, data: narrow, constant: true}
      sw: {shape: "channels if per == 'channel' else []", data: positive, constant: true}
      zw: {value: "0 if storage == 'int8' else 61", dtype: storage}
      b: {shape: channels, data: large, constant: true}
    nodes:
      q: {op: DynamicQuantizeLinear, inputs: [x], also: [sq, zq], when: dynamic}
      t: {op: op, inputs: "['q', 'w', 'zq' if dynamic else 'zx', 'zw']"}
      f: {op: Cast, inputs: [t], with: {to: dtype}}
      s: {op: Mul, inputs: "['sq' if dynamic else 'sx', 'sw']"}
      u: {op: Mul, inputs: [f, s]}
      y: {op: Add, inputs: [u, b], when: bias}
