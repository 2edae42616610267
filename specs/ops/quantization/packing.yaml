use: [tensor, along]
axes:
  others: {values: {plain: [2, 2, 1, 2], empty: [0, 2, 0, 1]}, once: [empty], form: true}
  length: {values: [11, 1, 8], form: true}
  coding:
    values:
      three_bits: {bits: 3, radix: null, group: null, width: 3}
      one_bit: {bits: 1, radix: null, group: null, width: 1}
      byte: {bits: 8, radix: null, group: null, width: 8}
      ternary: {bits: null, radix: 3, group: 5, width: 8}
      decimal: {bits: null, radix: 10, group: 3, width: 10}
    form: true
attributes: {bits: bits, group_size: group, radix: radix}
invalid:
  bits_or_radix:
    attributes: {radix: 3, group_size: 5}
    says: Mutually exclusive with radix/group_size.
sizes:
  digits: {measure: "max(inputs[0].shape[resolved.axis], outputs[0].shape[resolved.axis])", counts: digits along the axis, usual: 11, most: 1031}
sweeps:
  words:
    sizes: {digits: {}}
    cross: {coding: all, place: all}
    let: {length: digits}
    cases: 4
ops:
  Pack:
    axes:
      word: {values: [uint8, uint32], form: true}
    inputs:
      X: {shape: dims, value: "[(37 * i + i // 3 + 1) % (radix or 2 ** bits) for i in range(prod(dims))]", constant: false}
    attributes: {output_type: word}
  Unpack:
    let:
      word_bits: "8 if dtype == 'uint8' else 32"
      words: "[ceil(ceil(length / (group or 1)) * width / word_bits) if a == at else n for a, n in zip(range(rank), dims)]"
    inputs:
      # With every other bit clear, no group is beyond its radix.
      X:
        shape: words
        value: "None if bits else [[85, 17, 68, 5, 80][i % 5] * (1 if word_bits == 8 else 65793) for i in range(prod(words))]"
        constant: false
      count: {value: length}
