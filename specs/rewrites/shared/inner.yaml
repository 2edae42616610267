# A pattern from `first` to `last`, inside a graph or at its very edge.
use: [graph]
axes:
  place: [inside, after_the_input, before_the_output]
nodes:
  first: {op: Neg, inputs: [x], when: "place != 'after_the_input'"}
  y: {op: Neg, inputs: [last], when: "place != 'before_the_output'"}
