# RotaryEmbedding on opencv 5.1.0: accepts an invalid node: invalid == 'cache_matches_input'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

X = np.array([[[[1, 2, 3, 4, 5, 6, 7, 8]]]], "float32")
cos_cache = np.array([[1, 2, 3], [4, 5, 6], [7, 8, 9], [10, 11, 12], [13, 14, 15], [16, 17, 18], [19, 20, 21]], "float32")
sin_cache = np.array([[1, 2, 3], [4, 5, 6], [7, 8, 9], [10, 11, 12], [13, 14, 15], [16, 17, 18], [19, 20, 21]], "float32")
position_ids = np.array([[2]], "int64")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[1,1,1,8] X, float[7,3] cos_cache, float[7,3] sin_cache, int64[1,1] position_ids) => (float[?,?,?,?] Y) { Y = RotaryEmbedding(X, cos_cache, sin_cache, position_ids) }')
print('expected: an error, as the node breaks cache_matches_input', flush=True)
try:
    net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
    net.setInput(X, "X")
    net.setInput(cos_cache, "cos_cache")
    net.setInput(sin_cache, "sin_cache")
    net.setInput(position_ids, "position_ids")
    actual = net.forward(['Y'])[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
