# Einsum on opencv 5.1.0: refused on some inputs when upper_case
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

Inputs_0 = np.array([[-1.0228231, 1.7887112, 0.49999237], [-0.4686193, 1.8329188, 0.6217721], [-0.8612777, -1.7326542, 1.0417336], [-1.3109906, -1.6088606, 1.4646052]], "float32")
Inputs_1 = np.array(1.9727383, "float32")
Inputs_2 = np.array([[-0.48994175, -1.8429055, 1.4753414, -0.5144037, 1.9228054, 1.4105198]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[4,3] Inputs_0) => (float[?,?] Output) { Output = Einsum<equation="YZ,,cz->Zc">(Inputs_0, Inputs_1, Inputs_2) }')
model.graph.initializer.extend([from_array(Inputs_1, "Inputs_1"), from_array(Inputs_2, "Inputs_2")])
expected = np.array([[-14.17621502], [1.083866237], [14.03843742]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(Inputs_0, "Inputs_0")
actual = net.forward(['Output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00013, equal_nan=True)
sys.exit(0 if right else 1)
