# ConvInteger on onnxruntime 1.32.0: wrong values on some inputs when dtype == 'int8' and w_dtype == 'uint8' and full_range
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x = np.array([[[-51, 106, 121, -35, -7]]], "int8")
w = np.array([[[186, 30, 125, 125]], [[236, 144, 35, 246]]], "uint8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int8[1,1,5] x) => (int32[?,?,?] y) { y = ConvInteger(x, w) }')
model.graph.initializer.extend([from_array(w, "w")])
expected = np.array([[[4444, 18096], [-1147, 39493]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x": x})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
