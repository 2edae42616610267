# NonMaxSuppression on opencv 5.1.0: accepts an invalid node: invalid == 'box_format_known'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

boxes = np.zeros((0, 6, 4), "float32")
scores = np.zeros((0, 1, 6), "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[0,6,4] boxes, float[0,1,6] scores) => (int64[?,?,?] selected_indices) { selected_indices = NonMaxSuppression<center_point_box=2>(boxes, scores) }')
print('expected: an error, as the node breaks box_format_known', flush=True)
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
