# Pow on onnxruntime 1.32.0: wrong values on some inputs when 'large_integers' in unusual and dtype == 'int64' and rank == 2
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[9]], "int64")
Y = np.array(17, "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (int64[1,1] X) => (int64[?,?] Z) { Z = Pow(X, Y) }')
model.graph.initializer.extend([from_array(Y, "Y")])
expected = np.array([[16677181699666569]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
