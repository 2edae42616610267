# STFT on onnx-reference 1.24.0: accepts an invalid node: invalid == 'window_matches_frame'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

signal = np.array([[[1], [2], [3], [4], [5], [6], [7]]], "float32")
frame_step = np.array(1, "int64")
window = np.array([1, 2, 3, 4], "float32")
frame_length = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[1,7,1] signal) => (float[?,?,?] output) { output = STFT(signal, frame_step, window, frame_length) }')
model.graph.initializer.extend([from_array(frame_step, "frame_step"), from_array(window, "window"), from_array(frame_length, "frame_length")])
print('expected: an error, as the node breaks window_matches_frame', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"signal": signal})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
