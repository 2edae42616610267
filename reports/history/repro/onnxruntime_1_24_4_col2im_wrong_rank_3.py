# Col2Im on onnxruntime==1.24.4 1.24.4: wrong values on some inputs when rank == 3
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[[1], [2], [3], [4], [5], [6]]], "float32")
image_shape = np.array([2, 5, 1], "int64")
block_shape = np.array([2, 3, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,6,1] input) => (float[?,?,?,?,?] output) { output = Col2Im<dilations=[1, 2, 1]>(input, image_shape, block_shape) }')
model.graph.initializer.extend([from_array(image_shape, "image_shape"), from_array(block_shape, "block_shape")])
expected = np.array([[[[[1], [0], [2], [0], [3]], [[4], [0], [5], [0], [6]]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.7e-06, equal_nan=True)
sys.exit(0 if right else 1)
