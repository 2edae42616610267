# RNN on onnxruntime 1.32.0: wrong values on some inputs when activation == 'ThresholdedRelu'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[0.31147426]]], "float32")
W = np.array([[[0.06429208], [0.4818259], [-0.4368261]]], "float32")
R = np.array([[[-0.88976914, 0.73085374, 0.9561015], [-0.85204685, -0.09133048, -0.78969496], [-0.14031743, -0.14642341, -0.12217576]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1] X) => (float[?,?,?,?] Y) { Y = RNN<activations=["ThresholdedRelu"], hidden_size=3>(X, W, R) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
expected = np.array([[[[0, 0, 0]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.4e-38, equal_nan=True)
sys.exit(0 if right else 1)
