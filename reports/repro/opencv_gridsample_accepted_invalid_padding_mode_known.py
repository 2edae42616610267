# GridSample on opencv 5.1.0: accepts an invalid node: invalid == 'padding_mode_known'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[1]]]], "float32")
grid = np.array([[[[1, 2], [3, 4], [5, 6]], [[7, 8], [9, 10], [11, 12]], [[13, 14], [15, 16], [17, 18]], [[19, 20], [21, 22], [23, 24]], [[25, 26], [27, 28], [29, 30]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 16]>'
    'case (float[1,1,1,1] X, float[1,5,3,2] grid) => (float[?,?,?,?] Y) { Y = GridSample<padding_mode="wrap">(X, grid) }')
print('expected: an error, as the node breaks padding_mode_known', flush=True)
try:
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    net.setInput(X, "X")
    net.setInput(grid, "grid")
    actual = net.forward(['Y'])[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
