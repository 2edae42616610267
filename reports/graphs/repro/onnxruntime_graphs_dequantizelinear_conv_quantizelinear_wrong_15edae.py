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
c3 = np.array([[[[-0.4564, -0.5542], [0.6194, -0.4075]], [[-0.3912, -0.9128], [0.4238, 0.3912]], [[0.5705, -0.17930001], [0.92910004, -0.4564]], [[0.97800004, -0.6194], [0.8476, -0.0815]]], [[[0.68759996, 0.70669997], [0.6303, 0.38199997]], [[-1.1841999, 0.6112], [0.70669997, 0.57299995]], [[-0.19099998, 0.59209996], [0.91679996, 0.43929997]], [[-0.78309995, 0.057299998], [-0.49659997, -0.19099998]]], [[[0.17300001, 0.5536], [-0.2249, -0.34600002]], [[-0.5709, -0.7612], [0.086500004, -0.58820003]], [[-0.4498, -0.8823], [-0.6228, 0.9515]], [[-0.9861, -0.91690004], [-0.58820003, 0.086500004]]], [[[0.9307, 0.6129], [1.0669, -0.5902]], [[0.0227, -0.8399], [-1.2485, -0.31780002]], [[0.908, -1.135], [-1.2485, 1.4074]], [[-0.31780002, -1.135], [0.9307, -0.4767]]]], "float32")
c4 = np.array(0.0213, "float32")
c5 = np.array(0, "uint8")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (uint8[2,4,3,5] x0) => (uint8[?,?,?,?] t2) {'
    '  t0 = DequantizeLinear(x0, c1, c2)'
    '  t1 = Conv(t0, c3)'
    '  t2 = QuantizeLinear(t1, c4, c5)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5")])
expected = np.array([[[[76, 0, 0, 116], [101, 136, 28, 0]], [[88, 0, 0, 0], [0, 82, 0, 95]], [[0, 0, 0, 166], [0, 0, 255, 243]], [[0, 60, 0, 255], [0, 0, 255, 48]]], [[[31, 0, 170, 68], [138, 0, 228, 208]], [[0, 0, 0, 53], [0, 0, 57, 110]], [[57, 123, 84, 0], [0, 93, 0, 0]], [[255, 94, 255, 89], [236, 0, 0, 0]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
