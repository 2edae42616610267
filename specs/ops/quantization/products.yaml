use: [matrices, matrix_sizes, product_layers]
axes:
  dtype: {values: [uint8, int8], form: true}
  right_dtype: {values: [uint8, int8], form: true}
  # Two products of full 8-bit values overflow the 16 bits that some kernels add them in.
  spread: {values: {narrow: narrow, full: mixed}, form: true}
let:
  rows: "[] if left_offset != 'per_row' else [size[0]] if left == [] else [*left, size[0], 1]"
  columns: "[] if right_offset != 'per_column' else [size[2]] if right == [] else [*right, 1, size[2]]"
  left_zero: "[0 if left_offset == 'zero' else (60 if dtype == 'uint8' else -5) + 3 * (i % 4) for i in range(prod(rows))]"
  right_zero: "[0 if right_offset == 'zero' else (67 if right_dtype == 'uint8' else 3) - 2 * (i % 5) for i in range(prod(columns))]"
require:
  - "left_offset != 'per_row' or (left is not None and size[0] > 0)"
  - "right_offset != 'per_column' or right is not None"
traits:
  right_dtype: "_right.dtype"
  left_offset: "a_zero_point is not None and a_zero_point.peak > 0"
  right_offset: "b_zero_point is not None and b_zero_point.peak > 0"
  per_row: "a_zero_point is not None and a_zero_point.size > 1"
  per_column: "b_zero_point is not None and b_zero_point.size > 1"
  full_range: "max(inputs[0].max - inputs[0].min, _right.max - _right.min) > 127 or max(inputs[0].max, _right.max) > 127"
glossary:
  right_dtype: the right operand's dtype
  left_offset: a zero point of the left operand is not 0
  right_offset: a zero point of the right operand is not 0
  per_row: the left operand has a zero point for each row
  per_column: the right operand has a zero point for each column
  full_range: the data span more than 7 bits
sweeps:
  blocks:
    cross: {dtype: [uint8, int8], right_dtype: [uint8, int8], spread: all, right_offset: all}
    pick: {spread: full}
    choices: {turn: [0, 1]}
    let:
      left_lines: "[] if left_offset != 'per_row' else [rows] if left == [] else [*left, rows, 1]"
      right_lines: "[] if right_offset != 'per_column' else [columns] if right == [] else [*right, 1, columns]"
      # Near the middle of the data, so that long sums do not saturate the result.
      left_middle: "0 if dtype == 'int8' else 63 if spread == 'narrow' else 127"
      right_middle: "0 if right_dtype == 'int8' else 63 if spread == 'narrow' else 127"
      left_zero: "[0 if left_offset == 'zero' else left_middle - 2 + (i + turn) % 4 for i in range(prod(left_lines))]"
      right_zero: "[0 if right_offset == 'zero' else right_middle + 3 - (i + turn) % 5 for i in range(prod(right_lines))]"
    require: ["prod(right_lines) <= 4100"]
    inputs:
      a_zero_point: {shape: left_lines, constant: constants}
      b_zero_point: {shape: right_lines, constant: constants}
    cases: 48
    layers:
      zero_point_per_row: {rows: 67, terms: 131, columns: 37, left_offset: per_row}
    open_cases: 8
ops:
  MatMulInteger:
    axes:
      left_offset: [shifted, absent, per_row]
      right_offset: [shifted, absent, per_column]
    inputs:
      A: {shape: left_shape, data: spread}
      B: {shape: right_shape, dtype: right_dtype, data: spread, constant: constants}
      a_zero_point: {shape: rows, value: left_zero, when: "left_offset != 'absent'"}
      b_zero_point: {shape: columns, value: right_zero, dtype: right_dtype, when: "right_offset != 'absent'"}
    sweeps:
      blocks:
        cross: {left_offset: [shifted, absent]}
        pick: {right_dtype: int8}
        values:
          ends: {A: [ends], B: [ends]}
        value_cases: 3
  QLinearMatMul:
    axes:
      dtype: &codes {values: [uint8, int8, float8_e4m3fn], once: [float8_e4m3fn], form: true}
      right_dtype: *codes
      left_offset: [shifted, zero, per_row]
      right_offset: [shifted, zero, per_column]
      scale_dtype: {values: onnx, of: a_scale, once: [float16, bfloat16], form: true}
      scales: {values: {decimal: [0.02, 0.03, 0.05], dyadic: [0.5, 0.25, 1]}, form: true}
    require:
      - "'int' in dtype or (left_offset == 'zero' and right_dtype == dtype)"
      - "'int' in right_dtype or (right_offset == 'zero' and right_dtype == dtype)"
    inputs:
      a: {shape: left_shape, data: spread}
      a_scale: {shape: rows, value: "[scales[i % 3] for i in range(prod(rows))]", dtype: scale_dtype}
      a_zero_point: {shape: rows, value: left_zero}
      b: {shape: right_shape, dtype: right_dtype, data: spread, constant: constants}
      b_scale: {shape: columns, value: "[scales[(i + 1) % 3] for i in range(prod(columns))]", dtype: scale_dtype}
      b_zero_point: {shape: columns, value: right_zero, dtype: right_dtype}
      y_scale: {value: "scales[0] * scales[1] * (4 if scales[2] == 1 else 150)", dtype: scale_dtype}
      y_zero_point: {value: "121 if dtype == 'uint8' else -7 if dtype == 'int8' else 0"}
    traits:
      _right: b
      scale_dtype: "a_scale.dtype"
      dyadic_scale: "2 ** 10 % a_scale.max == 0"
    glossary:
      scale_dtype: the dtype of the scales
      dyadic_scale: the scales are powers of two, so that results can tie
    sweeps:
      blocks:
        cross: {left_offset: [shifted, zero], scales: all}
        let:
          # A power of two near the sums' spread over 64.
          spread_of_sums: "(1400 if spread == 'narrow' else 5500) * (3 * terms if 'zero' in [left_offset, right_offset] else terms ** 0.5)"
          divisor: "min(2 ** n for n in range(4, 30) if 2 ** n >= spread_of_sums / 48) * (1 + turn)"
        inputs:
          a_scale: {shape: left_lines, value: "[scales[(i + turn) % 3] for i in range(prod(left_lines))]", constant: constants}
          a_zero_point: {constant: constants}
          b_scale: {shape: right_lines, value: "[scales[(i + turn + 1) % 3] for i in range(prod(right_lines))]", constant: constants}
          b_zero_point: {constant: constants}
          y_scale: {value: "scales[0] * scales[1] * divisor", constant: constants}
          y_zero_point: {value: "(121 if dtype == 'uint8' else -7) + turn", constant: constants}
