# An operator with subgraphs, sequences or optionals. Each case costs several nodes, so there are few.
axes:
  opset: {values: onnx, form: true}
  boundary: {values: [tensors, containers], form: true}
traits:
  dtype: "outputs[0].dtype"
  rank: "len(outputs[0].shapes[0]) if outputs[0].shapes else 0"
  container_ports: "any(t is not None and t.whole for t in inputs + outputs)"
glossary:
  dtype: the type of the values that the operator works on
  rank: the rank of the first of those tensors
  container_ports: the model takes or returns a sequence or an optional
