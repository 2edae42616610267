use: [broadcasting]
inputs:
  first: {shape: left, data: left_data}
  second: {shape: right, data: right_data, constant: constant}
