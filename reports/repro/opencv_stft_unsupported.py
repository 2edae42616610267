# STFT on opencv 5.1.0: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

signal = np.array([[[1]]], "float32")
frame_step = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[1,1,1] signal) => (float[?,?,?,?] output) { output = STFT(signal, frame_step) }')
model.graph.initializer.extend([from_array(frame_step, "frame_step")])
expected = np.array([[[[1, 0]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(signal, "signal")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.9e-07, equal_nan=True)
sys.exit(0 if right else 1)
