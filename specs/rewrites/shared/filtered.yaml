# t is a convolution of x, with as many maps as it has columns, so that a wrong axis broadcasts.
use: [watched]
axes:
  op: [Conv, ConvTranspose]
  dtype: [float32, float16]
  rank: [1, 2]
  grouping:
    dense: {group: 1, cin: 3, cout: 4}
    grouped: {group: 2, cin: 2, cout: 2}
    depthwise: {group: 4, cin: 1, cout: 1}
  bias: [true, false]
  weights: [constant, fed, shared]
let:
  forward: "op == 'Conv'"
  ones: "[1] * rank"
inputs:
  x: {shape: "[1, group * cin, *([4, 5] if forward else [2, 3])[-rank:]]"}
  w:
    shape: "[*([group * cout, cin] if forward else [group * cin, cout]), *[2] * rank]"
    constant: "weights != 'fed'"
  b: {shape: [4], constant: true, when: bias}
nodes:
  t: {op: op, inputs: [x, w, b], with: {group: group, kernel_shape: "[2] * rank"}}
  twin:
    op: op
    inputs: [minus, w, b]
    with: {group: group, kernel_shape: "[2] * rank"}
    when: "weights == 'shared'"
  minus: {op: Neg, inputs: [x], when: "weights == 'shared'"}
outputs:
  twin: {when: "weights == 'shared'"}
