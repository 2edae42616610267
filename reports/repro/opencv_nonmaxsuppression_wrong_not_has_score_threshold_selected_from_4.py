# NonMaxSuppression on opencv 5.1.0: wrong shape with at least 4 selected boxes, when not has_score_threshold (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

boxes = np.array([[[0, 0, 2, 2], [0, 0, 2, 1], [0.25, 0.25, 2.25, 2.5], [4, 4, 5, 6], [4, 5.5, 5, 7.5], [1.5, 1.5, 4.5, 4.5]], [[0, 0, 2, 1], [0.25, 0.25, 2.25, 2.5], [4, 4, 5, 6], [4, 5.5, 5, 7.5], [1.5, 1.5, 4.5, 4.5], [0, 0, 2, 2]]], "float32")
scores = np.array([[[0.875, 0.75, 0.625, 0.5, 0.125, -0.125], [0.75, 0.875, -0.125, 0.125, 0.5, 0.625]], [[0.625, 0.5, 0.125, -0.125, 0.875, 0.75], [0.5, 0.625, 0.75, 0.875, -0.125, 0.125]]], "float32")
max_output_boxes_per_class = np.array([3], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,6,4] boxes, float[2,2,6] scores) => (int64[?,?] selected_indices) { selected_indices = NonMaxSuppression(boxes, scores, max_output_boxes_per_class) }')
model.graph.initializer.extend([from_array(max_output_boxes_per_class, "max_output_boxes_per_class")])
expected = np.array([[0, 0, 0], [0, 0, 3], [0, 1, 1], [0, 1, 5], [0, 1, 4], [1, 0, 4], [1, 0, 0], [1, 0, 3], [1, 1, 3], [1, 1, 1]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(boxes, "boxes")
net.setInput(scores, "scores")
actual = net.forward(['selected_indices'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
