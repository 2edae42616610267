# GridSample on onnxruntime 1.32.0: refused whenever rank == 3 and cubic
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[[[1]]]]], "float32")
grid = np.array([[[[[1, 2, 3], [4, 5, 6]], [[7, 8, 9], [10, 11, 12]], [[13, 14, 15], [16, 17, 18]]], [[[19, 20, 21], [22, 23, 24]], [[25, 26, 27], [28, 29, 30]], [[31, 32, 33], [34, 35, 36]]], [[[37, 38, 39], [40, 41, 42]], [[43, 44, 45], [46, 47, 48]], [[49, 50, 51], [52, 53, 54]]], [[[55, 56, 57], [58, 59, 60]], [[61, 62, 63], [64, 65, 66]], [[67, 68, 69], [70, 71, 72]]], [[[73, 74, 75], [76, 77, 78]], [[79, 80, 81], [82, 83, 84]], [[85, 86, 87], [88, 89, 90]]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (float[1,1,1,1,1] X, float[1,5,3,2,3] grid) => (float[?,?,?,?,?] Y) { Y = GridSample<mode="cubic">(X, grid) }')
expected = np.array([[[[[0, 0], [0, 0], [0, 0]], [[0, 0], [0, 0], [0, 0]], [[0, 0], [0, 0], [0, 0]], [[0, 0], [0, 0], [0, 0]], [[0, 0], [0, 0], [0, 0]]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X, "grid": grid})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.7e-05, equal_nan=True)
sys.exit(0 if right else 1)
