# LSTM on onnxruntime 1.32.0: wrong values on some inputs when activation == 'ThresholdedRelu'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[-0.2793493, -0.6063847], [0.43438053, 0.56130284]]], "float32")
W = np.array([[[-0.1863621, 0.49325275], [0.5417604, 0.31248719], [0.9362068, 0.13281682], [0.20177324, -0.01773367], [0.026112936, 0.62252986], [-0.6553111, 0.92750233], [0.5086066, -0.559391], [-0.3274933, 0.18532412], [-0.16605061, 0.47355357], [0.43126845, 0.62952536], [-0.92317426, -0.6605924], [0.22422491, -0.8469309]]], "float32")
R = np.array([[[-0.8954736, 0.89481705, 0.35230228], [-0.6653428, 0.119774, 0.23134212], [-0.5057101, -0.18395211, -0.31723788], [0.5747321, -0.5059778, 0.79759705], [-0.3502243, -0.3372258, 0.58382314], [0.77079463, -0.11998715, -0.029846452], [0.27708882, -0.92589796, 0.5186766], [-0.311199, -0.5743465, -0.1313542], [0.7579799, 0.04297679, -0.9997748], [0.18750995, 0.74988204, 0.2653544], [-0.27291667, 0.14680871, 0.9899903], [-0.57283086, 0.4837254, -0.85175866]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,2,2] X) => (float[?,?,?,?] Y) { Y = LSTM<activations=["ThresholdedRelu", "ThresholdedRelu", "ThresholdedRelu"], hidden_size=3>(X, W, R) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
expected = np.array([[[[0, 0, 0], [0, 0, 0]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.4e-38, equal_nan=True)
sys.exit(0 if right else 1)
