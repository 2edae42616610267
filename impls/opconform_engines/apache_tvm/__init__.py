"""Apache TVM, through its ONNX frontend or Relax's own operators. Only `adapter` imports it.

The lines of a program work on NumPy arrays. They see `op`, which is `relax.op`, and
`run(function, *arrays)`, which compiles the function for these arrays and calls it.
"""
