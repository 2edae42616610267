use: [elementwise]
sweeps:
  sizes:
    let: {size: "[length]"}
    values:
      special: {first: [special]}
