# MaxPool on onnxruntime==1.24.4 1.24.4: wrong values whenever indices and lowest_wins
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[48, 18, 77, -54, 45], [-111, 93, -14, -32, -92], [21, 78, 67, 62, -84], [53, -107, -128, 82, 86], [93, -27, 83, -34, -51], [-40, 41, 100, -57, -98], [-75, 82, -8, 39, -72], [18, -49, -88, -78, -20], [44, -128, -76, -101, -113], [-24, -8, -106, -103, -122], [-118, -86, -41, -70, -110], [-96, -8, 99, -50, -4], [-61, 79, -67, 0, 92], [-17, 0, 38, -38, 35], [-95, -66, 67, -73, -96], [74, -121, -31, -26, -42]]], "int8")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (int8[1,16,5] X) => (int8[?,?,?] Y, int64[?,?,?] Indices) { Y, Indices = MaxPool<kernel_shape=[1]>(X) }')
expected = np.array([[[0, 1, 2, 3, 4], [5, 6, 7, 8, 9], [10, 11, 12, 13, 14], [15, 16, 17, 18, 19], [20, 21, 22, 23, 24], [25, 26, 27, 28, 29], [30, 31, 32, 33, 34], [35, 36, 37, 38, 39], [40, 41, 42, 43, 44], [45, 46, 47, 48, 49], [50, 51, 52, 53, 54], [55, 56, 57, 58, 59], [60, 61, 62, 63, 64], [65, 66, 67, 68, 69], [70, 71, 72, 73, 74], [75, 76, 77, 78, 79]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[1]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
