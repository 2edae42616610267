# DequantizeLinear+DequantizeLinear+Gemm on onnxruntime 1.32.0: wrong values only when a tensor is empty
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import ctypes, os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

x0 = np.zeros((2, 0), "uint8")
c1 = np.array(0.0151, "float32")
c2 = np.array(121, "uint8")
c3 = np.zeros((8, 0), "int8")
c4 = np.array(0.0113, "float32")
c5 = np.array(0, "int8")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (uint8[2,0] x0) => (float[?,?] t2) {'
    '  t0 = DequantizeLinear(x0, c1, c2)'
    '  t1 = DequantizeLinear(c3, c4, c5)'
    '  t2 = Gemm<transB=1>(t0, t1)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5")])
expected = np.array([[0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
