axes:
  reduction: [none, add, mul, max, min, mean]
  contents: {values: [small, special], once: [special], form: true}
require:
  - "opset >= (16 if reduction in ['add', 'mul'] else 18 if reduction in ['max', 'min'] else 29 if reduction == 'mean' else 0)"
  - "reduction == 'none' or dtype != 'bool'"
attributes: {reduction: reduction}
traits:
  repeated_indices: "resolved.terms > 2"
glossary:
  repeated_indices: two updates address one element
invalid:
  reduction_known:
    attributes: {reduction: "'sum'"}
    says:
      - "Type of reduction to apply: none (default), add, mul, max, min, mean."
      - "Type of reduction to apply: none (default), add, mul, max, min."
      - "Type of reduction to apply: none (default), add, mul."
