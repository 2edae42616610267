# ConvInteger and QLinearConv. Half of the cases have 7-bit data, so that a kernel which saturates
# on pairs of full-range products can still show its other faults.
use: [conv_sizes]
sweeps:
  dense:
    sizes: {out_channels: {most: 1031}, batch: {most: 5}}
    cross: &offsets {spread: all, x_offset: all, w_offset: all}
    choices: &operands
      operands:
        u8s8: {dtype: uint8, w_dtype: int8}
        u8u8: {dtype: uint8, w_dtype: uint8}
        s8s8: {dtype: int8, w_dtype: int8}
    pick: &full {spread: full, x_offset: shifted}
    values:
      ends: {x: [ends], w: [ends]}
    value_cases: 3
    limit: 120000
    cases: 16
    rerun_cases: 2
  three_by_three: &integers
    cross: *offsets
    choices: *operands
    pick: *full
    limit: 120000
    cases: 10
    rerun_cases: 0
    open_cases: 1
  feature_maps: {<<: *integers, limit: 150000, cases: 10, open_cases: 0}
  pointwise: *integers
  depthwise: {<<: *integers, cases: 16, rerun_cases: 1}
  grouped: *integers
  signal: *integers
  every_window: {<<: *integers, limit: 20000, cases: 16}
