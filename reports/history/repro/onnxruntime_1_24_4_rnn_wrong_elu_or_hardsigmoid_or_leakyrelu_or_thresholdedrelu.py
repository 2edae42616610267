# RNN on onnxruntime==1.24.4 1.24.4: wrong values on some inputs when activation in ['Elu', 'HardSigmoid', 'LeakyRelu', 'ThresholdedRelu']
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[-0.8704557]]], "float32")
W = np.array([[[0.7380623], [-0.924175]]], "float32")
R = np.array([[[-0.8061549, 0.91665334], [0.70895857, 0.103332594]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1] X) => (float[?,?,?,?] Y) { Y = RNN<activations=["Elu"], hidden_size=2>(X, W, R) }')
model.graph.initializer.extend([from_array(W, "W"), from_array(R, "R")])
expected = np.array([[[[-0.4739981463, 0.8044534011]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.2e-06, equal_nan=True)
sys.exit(0 if right else 1)
