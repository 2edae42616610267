# com.microsoft.Attention on onnxruntime==1.16.3 1.16.3: wrong values whenever not single_query and bias_shared_by_items
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[[-0.736194], [-0.8859511]], [[0.32438555], [0.9542299]]], "float32")
weights = np.array([[-0.3575099, -2.0468824, 1.1901674]], "float32")
bias = np.array([0.8776632, 0.26425475, 0.31548437], "float32")
attention_bias = np.array([[[[-1.1217548, -0.48393986], [-1.3265215, -1.8488573]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,2,1] input, float[1,1,2,2] attention_bias) => (float[?,?,?] output) { output = com.microsoft.Attention<num_heads=1>(input, weights, bias, , , attention_bias) }')
model.graph.initializer.extend([from_array(weights, "weights"), from_array(bias, "bias")])
expected = np.array([[[-0.690572425], [-0.6428813076]], [[1.012497307], [0.8732131373]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input, "attention_bias": attention_bias})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.2e-06, equal_nan=True)
sys.exit(0 if right else 1)
