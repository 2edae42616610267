# ConvInteger on onnxruntime 1.32.0: wrong values whenever auto_pad == 'SAME_UPPER' and pad_shortfall >= 3
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x = np.array([[[[1, 2, 3], [4, 5, 6], [7, 8, 9], [10, 11, 12]]]], "uint8")
w = np.array([[[[1]]]], "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[1,1,4,3] x) => (int32[?,?,?,?] y) { y = ConvInteger<auto_pad="SAME_UPPER", strides=[4, 3]>(x, w) }')
model.graph.initializer.extend([from_array(w, "w")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'negative_same_pad=clamped': (np.array([[[[1]]]]), 0),
    'negative_same_pad=cropped': (np.array([[[[5]]]]), 0),
    'negative_same_pad=cropped_floor': (np.array([[[[8]]]]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
actual = session.run(None, {"x": x})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "int32" and actual.shape == e[0].shape and np.array_equal(actual, e[0])}
sys.exit(0 if fitting else 1)
