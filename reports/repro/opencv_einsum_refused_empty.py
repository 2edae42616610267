# Einsum on opencv 5.1.0: refused whenever empty
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

Inputs_0 = np.zeros((2, 0), "float32")
Inputs_1 = np.zeros((0, 3), "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[2,0] Inputs_0, float[0,3] Inputs_1) => (float[?,?] Output) { Output = Einsum<equation="ij,jk->ik">(Inputs_0, Inputs_1) }')
expected = np.array([[0, 0, 0], [0, 0, 0]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(Inputs_0, "Inputs_0")
net.setInput(Inputs_1, "Inputs_1")
actual = net.forward(['Output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.7e-45, equal_nan=True)
sys.exit(0 if right else 1)
