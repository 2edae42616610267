# Cast on opencv 5.1.0: imprecise when dtype == 'uint32' and to == 'float32'
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

input = np.array([[3694141849, 2654820963, 2228301248, 3735862989, 2018287142, 264432592], [1031258187, 99358537, 2669668146, 2208566321, 4213514460, 3910252407], [2082145698, 532800850, 1642411105, 4033553571, 676643025, 3098550062]], "uint32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint32[3,6] input) => (float[?,?] output) { output = Cast<to=1>(input) }')
expected = np.array([[3694141952, 2654820864, 2228301312, 3735863040, 2018287104, 264432592], [1031258176, 99358536, 2669668096, 2208566272, 4213514496, 3910252288], [2082145664, 532800864, 1642411136, 4033553664, 676643008, 3098550016]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(input, "input")
actual = net.forward(['output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
