# NegativeLogLikelihoodLoss on opencv 5.1.0: imprecise whenever dtype == 'float64'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[0.9231350356861984]], "float64")
target = np.array([0], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (double[1,1] input, int64[1] target) => (double loss) { loss = NegativeLogLikelihoodLoss(input, target) }')
expected = np.array(-0.9231350356861984)
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
net.setInput(target, "target")
actual = net.forward(['loss'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.8e-15, equal_nan=True)
sys.exit(0 if right else 1)
