# GRU on onnxruntime 1.32.0: wrong values on some inputs when activation == 'ThresholdedRelu'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[-0.6926743]]], "float32")
W = np.array([[[-0.32668695], [0.084897235], [-0.13917427]]], "float32")
R = np.array([[[0.8650383], [0.7496826], [-0.20628905]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1] X) => (float[?,?,?,?] Y) { Y = GRU<activations=["ThresholdedRelu", "ThresholdedRelu"], hidden_size=1>(X, W, R) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
expected = np.array([[[[0]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.4e-38, equal_nan=True)
sys.exit(0 if right else 1)
