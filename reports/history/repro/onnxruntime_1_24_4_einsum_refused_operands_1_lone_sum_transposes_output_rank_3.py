# Einsum on onnxruntime==1.24.4 1.24.4: refused on some inputs when operands == 1 and lone_sum and transposes and output_rank == 3
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

Inputs_0 = np.array([[[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19, 20]], [[21, 22, 23, 24], [25, 26, 27, 28], [29, 30, 31, 32], [33, 34, 35, 36], [37, 38, 39, 40]]], [[[41, 42, 43, 44], [45, 46, 47, 48], [49, 50, 51, 52], [53, 54, 55, 56], [57, 58, 59, 60]], [[61, 62, 63, 64], [65, 66, 67, 68], [69, 70, 71, 72], [73, 74, 75, 76], [77, 78, 79, 80]]], [[[81, 82, 83, 84], [85, 86, 87, 88], [89, 90, 91, 92], [93, 94, 95, 96], [97, 98, 99, 100]], [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19, 20]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[3,2,5,4] Inputs_0) => (float[?,?,?] Output) { Output = Einsum<equation="ijkl->jil">(Inputs_0) }')
expected = np.array([[[45, 50, 55, 60], [245, 250, 255, 260], [445, 450, 455, 460]], [[145, 150, 155, 160], [345, 350, 355, 360], [45, 50, 55, 60]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"Inputs_0": Inputs_0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00025, equal_nan=True)
sys.exit(0 if right else 1)
