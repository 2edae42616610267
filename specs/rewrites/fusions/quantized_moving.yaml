# Operators that only move or select data, with a dequantizer before them, a quantizer behind, or both.
passes_from: deep
axes:
  storage: [uint8, int8]
  # Both sides change together here, so that they stay equal.
  scales: [positive, negative, per_axis]
let:
  lowest: "0 if storage == 'uint8' else -128"
  size: [2, 4, 3, 5]
  scale: "[0.0151, 0.0237, 0.0113, 0.0193] if scales == 'per_axis' else -0.0151 if scales == 'negative' else 0.0151"
  point: "[lowest + n for n in [121, 133, 110, 128]] if scales == 'per_axis' else lowest + 121"
inputs:
  x: {shape: size, dtype: storage}
  sx: {value: scale}
  zx: {value: point, dtype: storage}
  sy: {value: scale}
  zy: {value: point, dtype: storage}
nodes:
  t: {op: DequantizeLinear, inputs: [x, sx, zx]}
  y: {op: QuantizeLinear, inputs: [u, sy, zy]}
outputs:
  y: {}

graphs:
  # ONNX Runtime and OpenCV drop both quantizers. Scales per axis need 4 channels on both sides.
  qdq_moving:
    axes:
      op:
        Reshape: {kind: Reshape, rest: [[5, 4, 6]]}
        Transpose: {kind: Transpose, rest: []}
        Squeeze: {kind: Squeeze, rest: [[0]]}
        Unsqueeze: {kind: Unsqueeze, rest: [[0]]}
        Flatten: {kind: Flatten, rest: []}
        Gather: {kind: Gather, rest: [[2, 0, -1, 1]]}
        GatherElements: {kind: GatherElements, rest: [[[[[1, 3, 0], [2, 2, 1]]]]]}
        Slice: {kind: Slice, rest: [[3, 1], [-5, 4], [1, 3], [-1, 1]]}
        Expand: {kind: Expand, rest: [[2, 4, 4, 5]]}
        Tile: {kind: Tile, rest: [[1, 1, 2, 1]]}
        DepthToSpace: {kind: DepthToSpace, rest: []}
        SpaceToDepth: {kind: SpaceToDepth, rest: []}
    require: ["scales != 'per_axis' or kind not in ['Flatten', 'GatherElements', 'DepthToSpace', 'SpaceToDepth']"]
    let:
      size: >-
        [1, 4, 4, 5] if kind in ['Squeeze', 'Expand'] else [4, 4, 5] if kind == 'Unsqueeze'
        else [2, 4, 2, 4] if kind in ['Transpose', 'SpaceToDepth']
        else [1, 4, 2, 3] if kind == 'GatherElements' else [2, 4, 3, 5]
    nodes:
      u:
        op: kind
        inputs: "['t', *rest]"
        with:
          perm: "[0, 3, 1, 2] if kind == 'Transpose' else None"
          axis: "1 if kind in ['Gather', 'GatherElements'] else None"
          blocksize: "2 if kind in ['DepthToSpace', 'SpaceToDepth'] else None"

  # These commute with a quantizer only if its scale is positive, or its zero point is 0.
  qdq_selecting:
    axes:
      op: [MaxPool, ReduceMax, ReduceMin, Abs, Relu, Pad]
    nodes:
      u:
        op: op
        inputs: [t]
        with:
          kernel_shape: "[2, 2] if op == 'MaxPool' else None"
          axes: "[2] if op in ['ReduceMax', 'ReduceMin'] else None"
          pads: "[0, 0, 1, 0, 0, 0, 2, 0] if op == 'Pad' else None"

  # ONNX Runtime resizes the integers, which must round and fill as the quantizer would.
  qdq_resize:
    axes:
      mode: [nearest, linear, cubic]
      outside: [none, filled]
    let: {size: [1, 4, 3, 4], cropped: "outside == 'filled'"}
    nodes:
      u:
        op: Resize
        inputs: [t]
        with:
          sizes: [1, 4, 5, 7]
          mode: mode
          roi: "[0, 0, -0.2, 0.1, 1, 1, 0.9, 1.1] if cropped else None"
          coordinate_transformation_mode: "'tf_crop_and_resize' if cropped else None"
          extrapolation_value: "1.0 if cropped else None"

  # ONNX Runtime splits the integers if every part has the parameters of the whole.
  qdq_split:
    axes:
      parts: {stated: [2, 3], counted: null}
    inputs:
      sy2: {value: scale}
      zy2: {value: point, dtype: storage}
    nodes:
      u: {op: Split, inputs: [t], also: [u2], with: {axis: 3, split: parts, num_outputs: "None if parts else 2"}}
      y2: {op: QuantizeLinear, inputs: [u2, sy2, zy2]}
    outputs:
      y2: {}

  # ONNX Runtime adds a pair behind the operator, or drops the dequantizer before ArgMax.
  dequantizer_before_operator:
    axes:
      op: [Reshape, Transpose, MaxPool, Unsqueeze, ArgMax]
      source: [fed, constant]
      # Without a zero point, only the input's type tells whether the integers are signed.
      zero: [stated, absent]
    inputs:
      x: {shape: size, dtype: storage, constant: "source == 'constant'"}
      zx: {value: point, dtype: storage, when: "zero == 'stated'"}
    nodes:
      y: &moved
        op: op
        inputs: [t]
        with:
          shape: "[8, 15] if op == 'Reshape' else None"
          perm: "[0, 2, 3, 1] if op == 'Transpose' else None"
          kernel_shape: "[2, 2] if op == 'MaxPool' else None"
          axes: "[1] if op == 'Unsqueeze' else None"
          axis: "1 if op == 'ArgMax' else None"

  # ONNX Runtime adds a pair before the operator, or moves the transpose behind the quantizer.
  operator_before_quantizer:
    axes:
      op: [Transpose, Reshape, MaxPool]
    let:
      size: "[2, 3, 4, 5] if op == 'Transpose' else [2, 4, 3, 5]"
    require: ["scales != 'per_axis' or op != 'Reshape'"]
    inputs:
      x: {shape: size}
    nodes:
      t: null
      u: {<<: *moved, inputs: [x]}

  # ONNX Runtime cancels the transposes, and must renumber the axis of each quantizer between them.
  transposes_around_quantizers:
    axes:
      scales: [per_axis, positive]
      axis: [3, -1]
      between: [pair, dequantizer]
    inputs:
      x: {shape: size, dtype: "dtype if between == 'pair' else storage"}
    nodes:
      last: {op: Transpose, inputs: [x], with: {perm: [0, 2, 3, 1]}}
      q: {op: QuantizeLinear, inputs: [last, sx, zx], with: {axis: axis}, when: "between == 'pair'"}
      t: {op: DequantizeLinear, inputs: [q, sx, zx], with: {axis: axis}}
      y: {op: Transpose, inputs: [t], with: {perm: [0, 3, 1, 2]}}

  # OpenVINO splits the pair, and moves its scale and zero point behind each of these.
  pair_before_operator:
    axes:
      op:
        ReduceMin: {kind: ReduceMin, rest: [[1]]}
        Pad: {kind: Pad, rest: [[0, 0, 1, 0, 0, 0, 2, 0], 0.7]}
        MaxPool: {kind: MaxPool, rest: []}
        Clip: {kind: Clip, rest: [-1.1, 1.4]}
        PRelu: {kind: PRelu, rest: [[0.2]]}
        Reshape: {kind: Reshape, rest: [[2, 12, 5]]}
      zero: [shifted, none]
    require: ["zero == 'shifted' or storage == 'int8'"]
    inputs:
      x: {shape: size}
      zx: {value: "point if zero == 'shifted' else [0] * 4 if scales == 'per_axis' else 0", dtype: storage}
    nodes:
      q: {op: QuantizeLinear, inputs: [x, sx, zx]}
      t: {op: DequantizeLinear, inputs: [q, sx, zx]}
      y: {op: kind, inputs: "['t', *rest]", with: {kernel_shape: "[2, 2] if kind == 'MaxPool' else None"}}
