# Einsum on opencv 5.1.0: refused on some inputs when operands >= 2 and lone_sum and not scalar_operand
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

Inputs_0 = np.array([[[[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12]], [[13, 14], [15, 16], [17, 18], [19, 20], [21, 22], [23, 24]], [[25, 26], [27, 28], [29, 30], [31, 32], [33, 34], [35, 36]], [[37, 38], [39, 40], [41, 42], [43, 44], [45, 46], [47, 48]]]], [[[[49, 50], [51, 52], [53, 54], [55, 56], [57, 58], [59, 60]], [[61, 62], [63, 64], [65, 66], [67, 68], [69, 70], [71, 72]], [[73, 74], [75, 76], [77, 78], [79, 80], [81, 82], [83, 84]], [[85, 86], [87, 88], [89, 90], [91, 92], [93, 94], [95, 96]]]]], "float32")
Inputs_1 = np.array([[[1], [2], [3]], [[4], [5], [6]]], "float32")
Inputs_2 = np.array([[[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]], [[13, 14, 15, 16], [17, 18, 19, 20], [21, 22, 23, 24]]], [[[25, 26, 27, 28], [29, 30, 31, 32], [33, 34, 35, 36]], [[37, 38, 39, 40], [41, 42, 43, 44], [45, 46, 47, 48]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[2,1,4,6,2] Inputs_0, float[2,3,1] Inputs_1, float[2,2,3,4] Inputs_2) => (float[?,?,?,?] Output) { Output = Einsum<equation="...zbi,...j,i...z->...iz">(Inputs_0, Inputs_1, Inputs_2) }')
expected = np.array([[[[36, 216, 540, 1008], [1050, 2964, 5022, 7224]], [[360, 1296, 2520, 4032], [2436, 6840, 11532, 16512]], [[972, 3240, 5940, 9072], [4158, 11628, 19530, 27864]]], [[[16848, 22176, 28080, 34560], [48840, 61104, 73944, 87360]], [[27540, 35640, 44460, 54000], [67650, 84420, 101910, 120120]], [[40824, 52272, 64584, 77760], [89100, 110952, 133668, 157248]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(Inputs_0, "Inputs_0")
net.setInput(Inputs_1, "Inputs_1")
net.setInput(Inputs_2, "Inputs_2")
actual = net.forward(['Output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.12, equal_nan=True)
sys.exit(0 if right else 1)
