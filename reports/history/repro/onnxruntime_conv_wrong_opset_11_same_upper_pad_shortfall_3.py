# Conv on onnxruntime 1.32.0: wrong values whenever opset == 11 and auto_pad == 'SAME_UPPER' and pad_shortfall == 3
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

# Here the engine takes one reading of the ONNX text,
X = np.array([[[1, 2, 3, 4]]], "float32")
W = np.array([[[1]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,4] X) => (float[?,?,?] Y) { Y = Conv<auto_pad="SAME_UPPER", strides=[4]>(X, W) }')
model.graph.initializer.extend([from_array(W, "W")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'clamped': (np.array([[[1]]]), 3.1e-07),
    'cropped': (np.array([[[2]]]), 6.1e-07),
    'cropped_floor': (np.array([[[3]]]), 9.1e-07),
    'cropped_toward_zero': (np.array([[[2]]]), 6.1e-07),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}

# and here another. It must keep to one.
X = np.array([[[1, 2, 3, 4]]], "float32")
W = np.array([[[1]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,4] X) => (float[?,?,?] Y) { Y = Conv<auto_pad="SAME_LOWER", strides=[4]>(X, W) }')
model.graph.initializer.extend([from_array(W, "W")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'clamped': (np.array([[[1]]]), 3.1e-07),
    'cropped': (np.array([[[3]]]), 9.1e-07),
    'cropped_floor': (np.array([[[2]]]), 6.1e-07),
    'cropped_toward_zero': (np.array([[[2]]]), 6.1e-07),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting &= {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
