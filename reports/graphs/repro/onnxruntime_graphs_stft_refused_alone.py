# STFT on onnxruntime 1.32.0: refused as a single node
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[5.084098], [2.9580002], [18.686525], [10.23001], [3.7329323]]], "float32")
c1 = np.array(2, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,5,1] x0) => (float[?,?,?,?] t0) { t0 = STFT(x0, c1) }')
model.graph.initializer.extend([from_array(c1, "c1")])
expected = np.array([[[[40.69156575, 0], [-16.24225882, -4.233610719], [8.606720602, 8.49811768]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00014, equal_nan=True)
sys.exit(0 if right else 1)
