# DequantizeLinear+DequantizeLinear+DequantizeLinear+Conv+QuantizeLinear on onnxruntime 1.32.0: imprecise only when the bias has a scale of its own
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[74, 185, 157, 44, 89], [48, 104, 156, 89, 245]], [[111, 237, 201, 60, 177], [236, 218, 2, 60, 133]]]], "uint8")
c1 = np.array(0.015335938, "float32")
c2 = np.array(121, "uint8")
c3 = np.array([[[[-34, 52, 44], [-14, -61, 23]], [[54, -42, 60], [48, 21, 3]]], [[[37, 5, 32], [-4, -58, -29]], [[49, 22, 36], [-5, 36, -56]]], [[[43, -50, -63], [56, -63, 61]], [[52, 32, -48], [-26, -20, -43]]], [[[3, -52, -33], [24, -64, -62]], [[12, 27, 57], [30, 24, 32]]], [[[36, -7, -32], [10, -28, 51]], [[2, -12, 20], [-53, 7, -6]]], [[[15, -23, -54], [25, 45, 35]], [[21, 50, -13], [0, -54, -41]]]], "int8")
c4 = np.array(0.0113, "float32")
c5 = np.array(0, "int8")
c6 = np.array([3913, -5337, 6762, -8186, 9610, -3918], "int32")
c7 = np.array(0.00017063, "float32")
c8 = np.array(0.060710154, "float32")
c9 = np.array(133, "uint8")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (uint8[1,2,2,5] x0) => (uint8[?,?,?,?] t4) {'
    '  t0 = DequantizeLinear(x0, c1, c2)'
    '  t1 = DequantizeLinear(c3, c4, c5)'
    '  t2 = DequantizeLinear(c6, c7)'
    '  t3 = Conv(t0, t1, t2)'
    '  t4 = QuantizeLinear(t3, c8, c9)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5"), from_array(c6, "c6"), from_array(c7, "c7"), from_array(c8, "c8"), from_array(c9, "c9")])
expected = np.array([[[[190, 129, 147]], [[159, 126, 119]], [[127, 194, 216]], [[116, 105, 105]], [[142, 143, 212]], [[118, 180, 146]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
