# The near misses of every fusion: something else needs the tensor t that it would remove.
use: [graph]
axes:
  t_is: [private, read_twice, an_output]
nodes:
  other: {op: Abs, inputs: [t], when: "t_is == 'read_twice'"}
outputs:
  other: {when: "t_is != 'private'"}
