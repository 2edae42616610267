# A graph from x to y, written as different exporters write it.
axes:
  opset: {values: [11, 13, 18, 22], usual: 18, form: true}
  constants:
    values: {initializers: {constant_nodes: false}, nodes: {constant_nodes: true}}
    form: true
outputs:
  y: {}
