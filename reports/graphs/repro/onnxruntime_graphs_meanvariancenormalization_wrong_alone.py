# MeanVarianceNormalization on onnxruntime 1.32.0: wrong values as a single node
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[[0, 0, 0, 0], [0, 0.9999921, 1, 0], [0, 1, 0.99999326, 0], [0, 0.98254395, 0.99997276, 0], [0, 0, 0, 0]]], [[[0, 0, 0, 0], [0, 0.9980205, 0.78637564, 0], [0, 0.8033751, 0.9999899, 0], [0, 0.7732874, 0.99995613, 0], [0, 0, 0, 0]]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,1,5,4] x0) => (float[?,?,?,?,?] t0) { t0 = MeanVarianceNormalization<axes=[0, 2, 3]>(x0) }')
expected = np.array([[[[[0, -1.224640047, -1.224744869, 0], [0, 0.8283617127, 0.8165196962, 0], [0, 0.8283779878, 0.8165059476, 0], [0, 0.7925403927, 0.8164640935, 0], [0, -1.224640047, -1.224744869, 0]]], [[[0, -1.204628856, -1.207138459, 0], [0, 1.130113511, 0.4962977964, 0], [0, 0.6747652896, 0.9590261648, 0], [0, 0.604378912, 0.9589529567, 0], [0, -1.204628856, -1.207138459, 0]]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=8.6e-06, equal_nan=True)
sys.exit(0 if right else 1)
