# com.microsoft.MatMulIntegerToFloat on onnxruntime==1.24.4 1.24.4: accepts an invalid node: invalid == 'bias_per_column'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array([1], "uint8")
B = np.array([[1]], "uint8")
a_scale = np.array(0.013, "float32")
b_scale = np.array(1, "float32")
bias = np.array([1, 2, 3, 4, 5, 6, 7], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (uint8[1] A) => (float[?] Y) { Y = com.microsoft.MatMulIntegerToFloat(A, B, a_scale, b_scale, , , bias) }')
model.graph.initializer.extend([from_array(B, "B"), from_array(a_scale, "a_scale"), from_array(b_scale, "b_scale"), from_array(bias, "bias")])
print('expected: an error, as the node breaks bias_per_column', flush=True)
try:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
    actual = session.run(None, {"A": A})[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
