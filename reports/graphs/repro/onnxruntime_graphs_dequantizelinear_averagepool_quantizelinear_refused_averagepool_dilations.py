# DequantizeLinear+AveragePool+QuantizeLinear on onnxruntime 1.32.0: refused only when AveragePool has dilations=[2, 2]
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[16, 81, 164, 215, 162, 148], [231, 139, 52, 201, 134, 129], [204, 227, 106, 213, 124, 88], [164, 252, 12, 137, 139, 154], [49, 80, 76, 26, 203, 179]], [[175, 171, 141, 234, 151, 255], [48, 99, 39, 82, 219, 42], [22, 168, 135, 12, 239, 102], [83, 251, 179, 31, 62, 119], [198, 149, 124, 193, 149, 97]]]], "uint8")
c1 = np.array(0.0151, "float32")
c2 = np.array(121, "uint8")
c3 = np.array(0.0151, "float32")
c4 = np.array(121, "uint8")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (uint8[1,2,5,6] x0) => (uint8[?,?,?,?] t2) {'
    '  t0 = DequantizeLinear(x0, c1, c2)'
    '  t1 = AveragePool<dilations=[2, 2], kernel_shape=[2, 3]>(t0)'
    '  t2 = QuantizeLinear(t1, c3, c4)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4")])
expected = np.array([[[[129, 162], [122, 169], [127, 135]], [[144, 157], [105, 104], [145, 120]]]])
atol = np.array([[[[0, 0], [0, 0], [0, np.inf]], [[0, 0], [0, 0], [np.inf, 0]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and (np.isclose(actual, expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
