# IsNaN on opencv 5.1.0: wrong values in some calls only (flaky)
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

for _ in range(100):  # The fault comes and goes.
    X = np.array(np.nan, "float32")
    model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
        'case (float X) => (bool Y) { Y = IsNaN(X) }')
    expected = np.array(True)
    print("expected:", expected.tolist(), flush=True)
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    net.setInput(X, "X")
    actual = net.forward(['Y'])[0]
    print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
    right = actual.dtype == "bool" and actual.shape == expected.shape and np.array_equal(actual, expected)
    if not right:
        sys.exit(1)
sys.exit(0)
