# SoftmaxCrossEntropyLoss on opencv 5.1.0: imprecise whenever dtype == 'float64'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

scores = np.array([[1, 2]], "float64")
labels = np.array([0], "int32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (double[1,2] scores, int32[1] labels) => (double output) { output = SoftmaxCrossEntropyLoss(scores, labels) }')
expected = np.array(1.313261687518223)
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(scores, "scores")
net.setInput(labels, "labels")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.8e-14, equal_nan=True)
sys.exit(0 if right else 1)
