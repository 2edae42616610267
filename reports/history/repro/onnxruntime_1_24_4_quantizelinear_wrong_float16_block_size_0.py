# QuantizeLinear on onnxruntime==1.24.4 1.24.4: wrong values on some inputs when dtype == 'float16' and block_size == 0
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x = np.array([1.591, -0.8623], "float16")
y_scale = np.array(0.1, "float16")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float16[2] x) => (uint8[?] y) { y = QuantizeLinear(x, y_scale) }')
model.graph.initializer.extend([from_array(y_scale, "y_scale")])
expected = np.array([16, 0])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x": x})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
