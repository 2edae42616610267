# CausalConvWithState on onnxruntime 1.32.0: refused whenever empty
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.zeros((2, 3, 0), "float32")
weight = np.array([[[1]], [[2]], [[3]]], "float32")
model = onnx.parser.parse_model('<ir_version: 13, opset_import: ["" : 27]>'
    'case (float[2,3,0] input) => (float[?,?,?] output, float[?,?,?] present_state) { output, present_state = CausalConvWithState(input, weight) }')
model.graph.initializer.extend([from_array(weight, "weight")])
expected = np.zeros((2, 3, 0))
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
