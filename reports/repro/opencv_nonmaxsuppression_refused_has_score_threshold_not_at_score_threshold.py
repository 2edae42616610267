# NonMaxSuppression on opencv 5.1.0: refused on some inputs when has_score_threshold and not at_score_threshold
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

boxes = np.array([[[2, 0, 0, 2], [2, 0, 0, 1], [2.25, 0.25, 0.25, 2.5], [5, 4, 4, 6], [5, 5.5, 4, 7.5], [4.5, 1.5, 1.5, 4.5]]], "float32")
scores = np.array([[[0.875, 0.75, 0.625, 0.5, 0.125, -0.125]]], "float32")
max_output_boxes_per_class = np.array(1, "int64")
score_threshold = np.array(-0.2, "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,6,4] boxes, float[1,1,6] scores) => (int64[?,?] selected_indices) { selected_indices = NonMaxSuppression(boxes, scores, max_output_boxes_per_class, , score_threshold) }')
model.graph.initializer.extend([from_array(max_output_boxes_per_class, "max_output_boxes_per_class"), from_array(score_threshold, "score_threshold")])
expected = np.array([[0, 0, 0]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(boxes, "boxes")
net.setInput(scores, "scores")
actual = net.forward(['selected_indices'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
