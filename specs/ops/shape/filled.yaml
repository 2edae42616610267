axes:
  opset: {values: onnx, form: true}
  dtype: {values: onnx, of: output, once: [int8, int16, uint16, uint32, uint64, bfloat16], form: true}
  size: {values: {matrix: [2, 3], vector: [4], scalar: [], empty: [2, 0]}, form: true}
let:
  # A value that a detour through a narrower type would change.
  telling: >-
    2 ** 53 + 1 if dtype in ['int64', 'uint64'] else 2 ** 24 + 1 if dtype in ['int32', 'uint32']
    else 0.1 if dtype in ['float32', 'float64'] else 1
outputs:
  output: {dtype: dtype}
traits:
  dtype: "output.dtype"
  rank: "len(output.shape)"
  empty_output: "output.size == 0"
glossary:
  dtype: the output's dtype
  rank: the number of axes of the output
  empty_output: the output has no elements
sizes:
  length: {measure: output.size, counts: elements, usual: 6, most: 70001}
ops:
  ConstantOfShape:
    use: [moving_widths]
    axes:
      fill: [telling, absent, negative]
      constants: {values: [false, true], form: true}
    require:
      - "fill != 'absent' or dtype == 'float32'"
      - "fill != 'negative' or dtype in ['float32', 'float16', 'int32', 'int64']"
    inputs:
      input: {value: size, constant: constants}
    attributes:
      value: "None if fill == 'absent' else [dtype, [1], [telling if fill == 'telling' else -3]]"
    traits:
      constant_shape: "input.constant"
    glossary:
      constant_shape: the shape is an initializer
    invalid:
      sizes_not_negative:
        set: {size: [2, -1]}
        says: All values must be >= 0.
    sweeps:
      sizes:
        sizes: {length: {}}
        cross: {constants: all}
        choices:
          rows: [1, 3]
          leading: {none: [], six: [1, 2, 1, 1, 1]}
        let: {size: "[*leading, rows, length]"}
        cost: "prod(size)"
        cases: 2
        open_cases: 0
        rerun_cases: 3
      fills:
        cross: {constants: all}
        choices:
          filler:
            minus_inf: {dtype: float32, telling: -.inf}
            not_a_number: {dtype: float32, telling: .nan}
            minus_zero: {dtype: float32, telling: -0.0}
            lowest: {dtype: float32, telling: -3.4028234e+38}
            half_lowest: {dtype: float16, telling: -65504}
            int64_lowest: {dtype: int64, telling: -9223372036854775808}
            int32_highest: {dtype: int32, telling: 2147483647}
            int16_two_bytes: {dtype: int16, telling: -259}
            int8_lowest: {dtype: int8, telling: -128}
            uint8_highest: {dtype: uint8, telling: 255}
        let: {size: "[3, 23]"}
        ladder: false
        cases: 1
        open_cases: 0
        rerun_cases: 0
  # value_string and value_strings are left out, with all strings.
  Constant:
    use: [moving_widths]
    axes:
      spelling: {values: [tensor, sparse, plain], form: true}
    let:
      values: "[telling if i % 2 == 0 else 1 for i in range(prod(size))]"
      plain: "values if spelling == 'plain' else None"
    require:
      - "spelling != 'plain' or (dtype in ['float32', 'int64'] and len(size) < 2 and opset >= 12)"
      - "spelling != 'sparse' or prod(size) > 1"
    attributes:
      value: "[dtype, size, values] if spelling == 'tensor' else None"
      sparse_value: "[dtype, size, values[:2], [1, prod(size) - 1]] if spelling == 'sparse' else None"
      value_float: "plain[0] if plain and dtype == 'float32' and size == [] else None"
      value_floats: "plain if plain and dtype == 'float32' and size != [] else None"
      value_int: "-7 if plain and dtype == 'int64' and size == [] else None"
      value_ints: "[n - 2 for n in range(len(plain))] if plain and dtype == 'int64' and size != [] else None"
    cross: [{spelling: [plain], dtype: [float32, int64], size: [vector, scalar]}]
    traits:
      sparse: "sparse_value is not None"
    glossary:
      sparse: the value is a sparse tensor
    pinned:
      small_int32: {pick: {dtype: int32}, set: {telling: -7}}
      small_int64: {pick: {dtype: int64}, set: {telling: -7}}
    sweeps:
      sizes:
        sizes: {length: {most: 1100}}
        cross: {spelling: [tensor, sparse]}
        let:
          size: "[2, length + 1]"
          values: "[telling if i % 3 == 0 else i % (2 if dtype == 'bool' else 101) for i in range(prod(size))]"
        ladder: false
        cases: 3
        open_cases: 0
        rerun_cases: 0
