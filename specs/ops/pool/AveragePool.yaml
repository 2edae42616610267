op: AveragePool
use: [pooling]
axes:
  opset: {values: [11, 19, 22], usual: 19, form: true}
  count_include_pad: [0, 1]
cross:
  - {opset: all, padding: all, stride: [even, uneven], ceil_mode: all, count_include_pad: [1]}
attributes:
  count_include_pad: count_include_pad
pinned:
  counted_pads:
    porting: Pads that count
    pick: {padding: symmetric, count_include_pad: 1}
  uncounted_pads:
    porting: Pads that do not count
    pick: {padding: symmetric}
