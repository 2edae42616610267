# RotaryEmbedding on opencv 5.1.0: wrong values where the number of heads is 11 more than a multiple of 12
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import ctypes, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

cos_cache = np.array([[0.92819005]], "float32")
sin_cache = np.array([[0.35916775]], "float32")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[1,heads,1,2] X, int64[1,1] position_ids) => (float[?,?,?,?] Y) { Y = RotaryEmbedding(X, cos_cache, sin_cache, position_ids) }')
model.graph.initializer.extend([from_array(cos_cache, "cos_cache"), from_array(sin_cache, "sin_cache")])
expected = np.array([[[[1.224791798, 2.113702662]], [[-0.1216391081, -1.766714085]], [[-0.8599832386, 0.7957465463]], [[-0.5092716674, -1.887357573]], [[-0.2105098708, -2.072409925]], [[-1.166481698, 0.1084805947]], [[-1.860359009, 1.228649355]], [[-2.045397365, 0.06167360631]], [[-1.559842092, -1.29732211]], [[-1.237552007, -1.607549115]], [[0.05672584675, 0.887810226]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
# run 1 of 2 with heads=1
X = np.array([[[[-1.6344687, -1.6907163]]]], "float32")
position_ids = np.array([[0]], "int64")
net.setInput(X, "X")
net.setInput(position_ids, "position_ids")
actual = net.forward(['Y'])[0]
# run 2 of 2 with heads=11
X = np.array([[[[1.9141244, 1.5365505]], [[-0.7545907, -1.6114043]], [[-0.5173161, 1.057488]], [[-1.1615694, -1.583899]], [[-0.94871247, -1.8656341]], [[-1.053724, 0.524617]], [[-1.2977545, 1.8258771]], [[-1.8942896, 0.7994498]], [[-1.9320669, -0.65006727]], [[-1.7425508, -1.0576293]], [[0.37507403, 0.8113594]]]], "float32")
position_ids = np.array([[0]], "int64")
net.setInput(X, "X")
net.setInput(position_ids, "position_ids")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.1e-06, equal_nan=True)
sys.exit(0 if right else 1)
