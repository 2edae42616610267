# CastLike on opencv 5.1.0: imprecise when dtype == 'uint32' and to_dtype == 'float32'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[1913578820, 1028124123, 2739064019, 1534594313, 1318068447, 2116587059], [520222237, 2875826789, 3824696395, 3039408735, 263523906, 1635771910], [113132644, 1377691505, 2804447789, 3709250913, 1004439092, 3803339436]], "uint32")
target_type = np.array([1.2346481], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 15]>'
    'case (uint32[3,6] input) => (float[?,?] output) { output = CastLike(input, target_type) }')
model.graph.initializer.extend([from_array(target_type, "target_type")])
expected = np.array([[1913578880, 1028124096, 2739064064, 1534594304, 1318068480, 2116587008], [520222240, 2875826688, 3824696320, 3039408640, 263523904, 1635771904], [113132640, 1377691520, 2804447744, 3709250816, 1004439104, 3803339520]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
