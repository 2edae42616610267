# ConvTranspose on onnx-reference 1.24.0: refused on some inputs when rank >= 2 and auto_pad == 'NOTSET' and has_output_shape
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([[[[1, 2]]]], "float32")
W = np.array([[[[1]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1,2] X) => (float[?,?,?,?] Y) { Y = ConvTranspose<output_shape=[1, 1]>(X, W) }')
model.graph.initializer.extend([from_array(W, "W")])
expected = np.array([[[[2]]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.1e-07, equal_nan=True)
sys.exit(0 if right else 1)
