# Sinh on opencv 5.1.0: wrong values when dtype != 'float16' and not tiny_values
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[-86, 91, 86, 62], [94, 9, -108, -119], [-84, -19, 29, 32], [98, -60, 70, -89]], "float32")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 22]>'
    'case (float[4,4] input) => (float[?,?] output) { output = Sinh(input) }')
expected = np.array([[[-1.117623302e+37, 1.658700049e+39, 1.117623302e+37, 4.219178334e+26], [3.331588108e+40, 4051.541902, -4.006582132e+46, -2.398906664e+51], [-1.512538661e+36, -89241150.48, 1.965667149e+12, 3.948148009e+13], [1.818985474e+42, -5.710036949e+25, 1.257719335e+30, -2.24480641e+38]], [[-1.117623302e+37, np.inf, 1.117623302e+37, 4.219178334e+26], [np.inf, 4051.541902, -np.inf, -np.inf], [-1.512538661e+36, -89241150.48, 1.965667149e+12, 3.948148009e+13], [np.inf, -5.710036949e+25, 1.257719335e+30, -2.24480641e+38]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(3.6e+46, 1e300), True) | np.isinf(3.6e+46)).any(0).all()
sys.exit(0 if right else 1)
