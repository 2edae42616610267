# DequantizeLinear+Conv+QuantizeLinear on onnxruntime 1.32.0: wrong values when these nodes meet
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[10, 159, 191, 245, 45], [217, 8, 15, 214, 87], [104, 150, 252, 0, 89]], [[51, 162, 239, 29, 12], [190, 0, 97, 72, 53], [34, 178, 144, 0, 10]], [[145, 150, 54, 163, 100], [161, 189, 237, 11, 214], [217, 67, 61, 235, 206]], [[176, 200, 222, 252, 66], [92, 50, 59, 79, 9], [51, 174, 54, 19, 12]]], [[[173, 74, 200, 197, 0], [243, 64, 83, 28, 207], [212, 39, 101, 157, 85]], [[139, 218, 55, 12, 17], [197, 47, 1, 0, 192], [25, 18, 73, 196, 56]], [[246, 56, 182, 243, 183], [15, 55, 172, 157, 87], [235, 144, 240, 219, 63]], [[13, 36, 195, 5, 83], [214, 185, 227, 147, 91], [198, 8, 57, 228, 198]]]], "uint8")
c1 = np.array(0.0151, "float32")
c2 = np.array(121, "uint8")
c3 = np.array([[[[0.0163, 0.0163], [0, 0]], [[0, 0], [-0.0163, 0]], [[0.0163, -0.0163], [-0.0163, 0]], [[0, 0.0163], [0, -0.0163]]], [[[0, 0], [0, 0.0191]], [[0, 0], [0.0191, -0.0191]], [[0.0191, 0], [0.0191, 0.0191]], [[0, 0.0191], [0, -0.0191]]], [[[0.0173, 0.0173], [0, -0.0173]], [[-0.0173, -0.0173], [0, -0.0173]], [[0, -0.0173], [0, -0.0173]], [[0, -0.0173], [-0.0173, 0.0173]]], [[[-0.0227, -0.0227], [0, 0]], [[-0.0227, 0.0227], [-0.0227, 0]], [[0.0227, -0.0227], [0.0227, -0.0227]], [[0, -0.0227], [-0.0227, -0.0227]]]], "float32")
c4 = np.array(0.0213, "float32")
c5 = np.array(0, "uint8")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (uint8[2,4,3,5] x0) => (uint8[?,?,?,?] t2) {'
    '  t0 = DequantizeLinear(x0, c1, c2)'
    '  t1 = Conv(t0, c3)'
    '  t2 = QuantizeLinear(t1, c4, c5)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5")])
expected = np.array([[[[0, 5, 2, 4], [0, 0, 4, 0]], [[5, 2, 3, 1], [0, 2, 3, 1]], [[0, 0, 1, 3], [2, 0, 4, 3]], [[2, 3, 0, 1], [2, 5, 4, 3]]], [[[1, 0, 0, 1], [2, 0, 0, 0]], [[0, 0, 0, 0], [2, 2, 1, 1]], [[3, 0, 5, 0], [0, 0, 0, 3]], [[1, 0, 0, 6], [0, 0, 2, 3]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
