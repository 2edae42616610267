# com.microsoft.DynamicQuantizeMatMul on onnxruntime 1.32.0: wrong values on some inputs when right_dtype == 'int8' and full_range
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array([[0.8559138, 1.0097224, -0.5846777, 1.1617738], [-1.0905827, -0.79934096, 0.99664366, 0.8375275]], "float32")
B = np.array([[60, -124, -88], [-19, 81, 46], [-7, 107, 38], [91, 116, 49]], "int8")
b_scale = np.array(-0.18838355, "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,4] A) => (float[?,?] Y) { Y = com.microsoft.DynamicQuantizeMatMul(A, B, b_scale) }')
model.graph.initializer.extend([from_array(B, "B"), from_array(b_scale, "b_scale")])
expected = np.array([[[-26.83616366, -9.078503777, -1.111517691], [-3.634063828, -51.70387607, -26.01250908]], [[-26.74749964, -9.01593203, -1.099401874], [-3.577594379, -51.66978413, -26.01819891]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(5.5e-05, 1e300), True) | np.isinf(5.5e-05)).any(0).all()
sys.exit(0 if right else 1)
