use: [binary, elementwise_binary]
axes:
  contents: {values: [mixed, extreme], form: true}
let: {left_data: contents}
sweeps:
  types: {let: {left_data: "'mixed'"}}
ops:
  And:
    sweeps: &no_values {values: null, types: null}
    axes: &truth
      contents: {values: [mixed], form: true}
  Or: {axes: *truth, sweeps: *no_values}
  Xor: {axes: *truth, sweeps: *no_values}
  BitwiseAnd:
  BitwiseOr:
  BitwiseXor:
  BitShift:
    axes:
      direction: [LEFT, RIGHT]
      amount: {values: [within, beyond], form: true}
    let:
      width: "64 if '64' in dtype else 32 if '32' in dtype else 16 if '16' in dtype else 8"
      shifts: "[3, 0, width - 1, 1, width // 2] if amount == 'within' else [width, 2, width + 1, 100, 1 if 'uint' in dtype else -1]"
    require: ["amount == 'within' or opset >= 28"]
    inputs:
      second: {shape: right, value: "[shifts[i % 5] for i in range(prod(right))]", constant: constant}
    attributes: {direction: direction}
    traits:
      beyond_width: "Y.min < 0 or Y.max >= (64 if '64' in dtype else 32 if '32' in dtype else 16 if '16' in dtype else 8)"
    glossary:
      beyond_width: an amount is negative, or at least the type's width
    pinned:
      few_bits: {pick: {dtype: int64}, set: {left_data: small, shifts: [3, 0, 7, 1, 16]}}
    invalid:
      direction_known:
        attributes: {direction: "'UP'"}
        says: It can be either "RIGHT" (for right shift) or "LEFT" (for left shift).
    sweeps:
      broadcasts:
        pick: {dtype: uint8}
        cross: {direction: all}
        inputs: &drawn {second: {value: null}}
        patterns: &amounts {second: "pattern('indices', width if amount == 'within' else 127)"}
      types: {cross: {direction: all, amount: all}, inputs: *drawn, patterns: *amounts}
      values:
        cross: {direction: all}
        inputs: *drawn
        patterns: *amounts
        values: {lone_first: null, lone_second: null, magnitudes: null, neighbours: null, powers: {first: [powers, ends]}}
      corners: {pick: {dtype: uint8}, cross: {direction: all}}
