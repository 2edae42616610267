# MatMul on opencv 5.1.0: crashes with more than 16 matrices in a stack, with open sizes in the model, when not integer and right_rank != 2 and constant_right
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

B = np.array([-0.4801585], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[batch,1,1] A) => (float[?,?] Y) { Y = MatMul(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array([[0.583860821], [0.8593620771], [-0.2274730874], [0.8142717755], [0.168497563], [-0.7522547664], [0.5866966303], [-0.4991259128], [0.2964744425], [-0.6296276345], [0.3508914962], [-0.4027073647], [0.1706354386], [-0.5029795523], [0.6789376213], [-0.82220515], [-0.3051403377]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
# run 1 of 2 with batch=1
A = np.array([[[-1.1262237]]], "float32")
net.setInput(A, "A")
actual = net.forward(['Y'])[0]
# run 2 of 2 with batch=17
A = np.array([[[-1.2159752]], [[-1.7897466]], [[0.47374582]], [[-1.6958395]], [[-0.3509207]], [[1.5666801]], [[-1.2218812]], [[1.0395024]], [[-0.6174512]], [[1.3112912]], [[-0.7307826]], [[0.8386967]], [[-0.35537314]], [[1.0475281]], [[-1.4139864]], [[1.7123619]], [[0.6354992]]], "float32")
net.setInput(A, "A")
actual = net.forward(['Y'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=2.6e-07, equal_nan=True)
sys.exit(0 if right else 1)
