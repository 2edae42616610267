# QLinearMatMul on onnxruntime 1.32.0: wrong values whenever empty
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import ctypes, os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

a = np.zeros((0,), "int8")
a_scale = np.array(0.02, "float32")
a_zero_point = np.array(0, "int8")
b = np.zeros((0, 1), "int8")
b_scale = np.array(0.03, "float32")
b_zero_point = np.array(0, "int8")
y_scale = np.array(0.09, "float32")
y_zero_point = np.array(-7, "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int8[0] a) => (int8[?] y) { y = QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(a_scale, "a_scale"), from_array(a_zero_point, "a_zero_point"), from_array(b, "b"), from_array(b_scale, "b_scale"), from_array(b_zero_point, "b_zero_point"), from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([-7])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"a": a})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
