# Split on opencv 5.1.0: wrong dtype whenever dtype == 'float16' and empty_part
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([1, 2, 3, 4, 5], "float16")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float16[5] input) => (float16[?] outputs_0, float16[?] outputs_1, float16[?] outputs_2) { outputs_0, outputs_1, outputs_2 = Split<split=[2, 0, 3]>(input) }')
expected = np.zeros((0,))
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
actual = net.forward(['outputs_0', 'outputs_1', 'outputs_2'])[1]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
