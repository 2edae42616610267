# Constant on tract 0.23.9: refused whenever sparse
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case () => (bool[?] output) { output = Constant() }')
model.graph.node[0].attribute.append(onnx.helper.make_attribute("sparse_value", onnx.helper.make_sparse_tensor(from_array(np.array([True, True], "bool")), from_array(np.array([1, 3], "int64")), [4])))
expected = np.array([False, True, False, True])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
