# If on tract 0.23.9: refused whenever sizes_differ
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

b = np.array([[1, 2, 3], [4, 5, 6]], "float32")
a = np.array([[1, 2, 3], [4, 5, 6]], "float32")
cond = np.array([False], "bool")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,3] b) => (float[?,?] outputs_0) {'
    '  outputs_0 = If<else_branch=graph () => (float[2,3] y) { y = Identity(b) }, then_branch=graph () => (float[4,3] y) { y = Concat<axis=0>(a, b) }>(cond)'
    '}')
model.graph.initializer.extend([from_array(a, "a"), from_array(cond, "cond")])
expected = np.array([[1, 2, 3], [4, 5, 6]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([b])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
