# STFT on tract 0.23.9: refused whenever dtype == 'float16' and has_window
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

signal = np.array([[[1], [2], [3], [4], [5], [6], [7]]], "float16")
frame_step = np.array(1, "int64")
window = np.array([1], "float16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float16[1,7,1] signal) => (float16[?,?,?,?] output) { output = STFT(signal, frame_step, window) }')
model.graph.initializer.extend([from_array(frame_step, "frame_step"), from_array(window, "window")])
expected = np.array([[[[1, 0]], [[2, 0]], [[3, 0]], [[4, 0]], [[5, 0]], [[6, 0]], [[7, 0]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([signal])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.057, equal_nan=True)
sys.exit(0 if right else 1)
