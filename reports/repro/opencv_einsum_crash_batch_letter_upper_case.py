# Einsum on opencv 5.1.0: crashes whenever batch_letter and upper_case
# Exits with 0 once this is fixed. Needs numpy, onnx and opencv-python.
import sys
import numpy as np, onnx.parser
import cv2
cv2.setNumThreads(2)
cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_INFO)  # Only the log says why a model fails to load.

Inputs_0 = np.array([[[1], [2], [3]], [[4], [5], [6]], [[7], [8], [9]], [[10], [11], [12]], [[13], [14], [15]], [[16], [17], [18]]], "float32")
Inputs_1 = np.array([[[[1, 2, 3, 4, 5], [6, 7, 8, 9, 10]], [[11, 12, 13, 14, 15], [16, 17, 18, 19, 20]], [[21, 22, 23, 24, 25], [26, 27, 28, 29, 30]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[6,3,1] Inputs_0, float[1,3,2,5] Inputs_1) => (float[?,?,?,?,?] Output) { Output = Einsum<equation="z...Y,Y...Za->YazZ...">(Inputs_0, Inputs_1) }')
expected = np.array([[[[[1, 22, 63], [6, 32, 78]], [[4, 55, 126], [24, 80, 156]], [[7, 88, 189], [42, 128, 234]], [[10, 121, 252], [60, 176, 312]], [[13, 154, 315], [78, 224, 390]], [[16, 187, 378], [96, 272, 468]]], [[[2, 24, 66], [7, 34, 81]], [[8, 60, 132], [28, 85, 162]], [[14, 96, 198], [49, 136, 243]], [[20, 132, 264], [70, 187, 324]], [[26, 168, 330], [91, 238, 405]], [[32, 204, 396], [112, 289, 486]]], [[[3, 26, 69], [8, 36, 84]], [[12, 65, 138], [32, 90, 168]], [[21, 104, 207], [56, 144, 252]], [[30, 143, 276], [80, 198, 336]], [[39, 182, 345], [104, 252, 420]], [[48, 221, 414], [128, 306, 504]]], [[[4, 28, 72], [9, 38, 87]], [[16, 70, 144], [36, 95, 174]], [[28, 112, 216], [63, 152, 261]], [[40, 154, 288], [90, 209, 348]], [[52, 196, 360], [117, 266, 435]], [[64, 238, 432], [144, 323, 522]]], [[[5, 30, 75], [10, 40, 90]], [[20, 75, 150], [40, 100, 180]], [[35, 120, 225], [70, 160, 270]], [[50, 165, 300], [100, 220, 360]], [[65, 210, 375], [130, 280, 450]], [[80, 255, 450], [160, 340, 540]]]]])
print("expected:", expected.tolist(), flush=True)
net = cv2.dnn.readNetFromONNX(np.frombuffer(model.SerializeToString(), np.uint8))
net.setInput(Inputs_0, "Inputs_0")
net.setInput(Inputs_1, "Inputs_1")
actual = net.forward(['Output'])[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00017, equal_nan=True)
sys.exit(0 if right else 1)
