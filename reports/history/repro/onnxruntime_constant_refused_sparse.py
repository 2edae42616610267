# Constant on onnxruntime 1.32.0: refused whenever sparse
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case () => (bool[?,?] output) { output = Constant() }')
model.graph.node[0].attribute.append(onnx.helper.make_attribute("sparse_value", onnx.helper.make_sparse_tensor(from_array(np.array([True, True], "bool")), from_array(np.array([1, 5], "int64")), [2, 3])))
expected = np.array([[False, True, False], [False, False, True]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
