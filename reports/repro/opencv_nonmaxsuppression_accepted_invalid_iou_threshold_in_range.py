# NonMaxSuppression on opencv 5.1.0: accepts an invalid node: invalid == 'iou_threshold_in_range'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

boxes = np.zeros((0, 6, 4), "float32")
scores = np.zeros((0, 1, 6), "float32")
iou_threshold = np.array([1.5], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[0,6,4] boxes, float[0,1,6] scores) => (int64[?,?,?] selected_indices) { selected_indices = NonMaxSuppression(boxes, scores, , iou_threshold) }')
model.graph.initializer.extend([from_array(iou_threshold, "iou_threshold")])
print('expected: an error, as the node breaks iou_threshold_in_range', flush=True)
try:
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    net.setInput(boxes, "boxes")
    net.setInput(scores, "scores")
    actual = net.forward(['selected_indices'])[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
