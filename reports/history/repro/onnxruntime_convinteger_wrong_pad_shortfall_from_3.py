# ConvInteger on onnxruntime 1.32.0: wrong values on some inputs when pad_shortfall >= 3
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x = np.array([[[1, 2, 3, 4, 5]]], "uint8")
w = np.array([[[1]]], "uint8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[1,1,5] x) => (int32[?,?,?] y) { y = ConvInteger<auto_pad="SAME_UPPER", strides=[5]>(x, w) }')
model.graph.initializer.extend([from_array(w, "w")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'negative_same_pad=clamped': (np.array([[[1]]]), 0),
    'negative_same_pad=cropped': (np.array([[[3]]]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x": x})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "int32" and actual.shape == e[0].shape and np.array_equal(actual, e[0])}
sys.exit(0 if fitting else 1)
