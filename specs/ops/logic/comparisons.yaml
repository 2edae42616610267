use: [binary, elementwise_binary]
sweeps:
  # With ties, so that each comparison differs from its neighbour in every block.
  broadcasts: {pick: {contents: ties}}
  values:
    values:
      ends_first: {first: [ends]}
      subnormal: {first: [subnormal], second: [subnormal]}
ops:
  Equal:
    sweeps: {broadcasts: {let: {left_data: "'repeated'"}}}
  Greater:
  GreaterOrEqual:
  Less:
  LessOrEqual:
