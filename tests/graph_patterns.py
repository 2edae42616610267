"""Two small patterns as a user's specs, of which the first has a Relu behind a Sub."""

PATTERNS = """
format: 1
outputs:
  y: {}
graphs:
  activated_difference:
    axes:
      op: [Relu, Floor, LeakyRelu]
    inputs:
      x: {shape: [3, 8]}
      k: {shape: [8], constant: true}
    nodes:
      t: {op: Sub, inputs: [x, k]}
      y: {op: op, inputs: [t], with: {alpha: "0.1 if op == 'LeakyRelu' else None"}}
  activated_sum:
    inputs:
      x: {shape: [3, 8]}
      k: {shape: [8], constant: true}
    nodes:
      t: {op: Add, inputs: [x, k]}
      y: {op: Relu, inputs: [t]}
"""
NAMED = ("--rewrite", "activated_difference", "--rewrite", "activated_sum")


def write_patterns(project):
    project.write("specs/rewrites/own.yaml", PATTERNS)
