# com.microsoft.Attention on onnxruntime==1.20.1 1.20.1: wrong values on some inputs when bias_shared_by_heads
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[[0.75, -0.25, -0.75, 1, -0.75], [0.75, -1, 0.25, 0.5, 0.25]], [[-0.25, 0.5, 0.25, -1, -0.5], [-0.5, 0.25, -0.25, 1, -1]]], "float32")
weights = np.array([[-0.75, -0.75, 0.25, -0.25, 1, 0.25, 0.25, 1, -0.75, 1, 0.5, -1, -0.25, -0.5, 0.75, 1, -1, -1, 0.75, 0.25, -0.5, -0.75, 0.5, 1], [-1, 0.75, -0.5, 1, 0.5, 0.25, 0.5, 0.25, 0.25, -0.25, -0.5, 0.5, 0.75, -0.75, 0.25, 1, 0.5, 0.75, 0.25, -0.25, -0.25, 1, -0.5, -0.5], [-1, -0.5, 0.5, 0.5, 0.25, 0.5, -0.5, -0.5, -0.25, -0.75, 1, 0.5, -0.5, 0.5, -0.5, 0.25, 0.75, -1, -0.75, -0.75, -1, 0.25, -1, 0.75], [0.25, -0.75, 1, -0.5, 0.5, 0.5, -0.25, -0.25, 0.25, 0.75, -1, 1, -1, 0.5, 0.25, 0.5, -0.25, 1, 0.5, -0.25, -0.5, -0.25, -0.75, 0.5], [0.25, -0.25, -0.25, -0.75, 0.25, -0.25, -0.5, 0.75, 0.5, 1, 1, 0.25, -0.75, 0.5, 1, 0.5, -0.5, -1, 0.25, 0.5, -0.5, -0.25, 0.75, 0.5]], "float32")
bias = np.array([0.25, -1, 0.75, -1, -0.75, -1, 0.25, 0.25, 0.25, 0.25, -1, 0.5, 0.75, 0.25, -0.5, -0.75, 0.5, 0.25, 0.5, 0.25, -0.75, -0.75, -0.25, 0.5], "float32")
attention_bias = np.array([[[[-2, 1], [1, -1]]], [[[-3, -1], [-3, -2]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,2,5] input, float[2,1,2,2] attention_bias) => (float[?,?,?] output) { output = com.microsoft.Attention<num_heads=2>(input, weights, bias, , , attention_bias) }')
model.graph.initializer.extend([from_array(weights, "weights"), from_array(bias, "bias")])
expected = np.array([[[-0.8125, -1.239995733, 0.9405625307, 0.4997958313, -1.429527696, -2.396045704, 0.154336563, 2.221300548], [-0.8125, -0.3784859871, 1.204290004, 0.4822139997, -0.5153783563, -1.858310798, -0.2758513618, 1.038283755]], [[1.211793104, 3.038704738, 0.576413792, -0.481780172, -0.3077331271, -0.144598144, -1.770128797, -0.3315674915], [1.637677348, 0.4301637426, -0.2753546963, -0.1623669889, -0.3007110805, -0.08139972475, -1.615643772, -0.3596556779]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input, "attention_bias": attention_bias})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7.2e-05, equal_nan=True)
sys.exit(0 if right else 1)
