# QLinearMatMul on onnxruntime 1.32.0: imprecise on some inputs when dtype == 'uint8' and many_terms and right_dtype == 'int8' and full_range
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

a = np.array([[[66, 51, 223, 98, 185, 75, 157, 190, 93, 62, 87, 234, 14, 82, 141, 195, 163]], [[11, 221, 123, 70, 140, 101, 220, 6, 82, 53, 2, 138, 86, 214, 33, 25, 133]]], "uint8")
a_scale = np.array(0.02, "float32")
a_zero_point = np.array(0, "uint8")
b = np.array([-71, 126, 37, -24, -8, 17, 125, 99, 58, 113, 44, -87, 66, -21, 0, -19, -112], "int8")
b_scale = np.array(0.03, "float32")
b_zero_point = np.array(0, "int8")
y_scale = np.array(0.09, "float32")
y_zero_point = np.array(121, "uint8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[2,1,17] a) => (uint8[?,?] y) { y = QLinearMatMul(a, a_scale, a_zero_point, b, b_scale, b_zero_point, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(a_scale, "a_scale"), from_array(a_zero_point, "a_zero_point"), from_array(b, "b"), from_array(b_scale, "b_scale"), from_array(b_zero_point, "b_zero_point"), from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([[248], [255]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"a": a})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
