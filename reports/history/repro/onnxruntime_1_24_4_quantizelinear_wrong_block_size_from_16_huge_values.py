# QuantizeLinear on onnxruntime==1.24.4 1.24.4: wrong values on some inputs when block_size >= 16 and huge_values
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x = np.array([[[2.097152e+06, 3.435974e+10]]], "float32")
y_scale = np.array([[[0.1, 0.03]]], "float32")
y_zero_point = np.array([[[0, 0]]], "int8")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (float[1,1,2] x) => (int8[?,?,?] y) { y = QuantizeLinear<block_size=16>(x, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([[[127, 127]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x": x})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
