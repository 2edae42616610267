# DequantizeLinear+DequantizeLinear+DequantizeLinear+Gemm on onnxruntime 1.32.0: wrong values only when the bias has a scale of its own
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[201, 23], [42, 80]], "uint8")
c1 = np.array(0.02265, "float32")
c2 = np.array(121, "uint8")
c3 = np.array([[29, -20, 34, 4, 15, -25, 34, 55], [-58, -30, 62, -61, -31, -57, -15, 28]], "int8")
c4 = np.array(0.0113, "float32")
c5 = np.array(0, "int8")
c6 = np.array([1844, -2516, 3188, -3860, 4532, -1849, 1844, -2516], "int32")
c7 = np.array(0.00017063, "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (uint8[2,2] x0) => (float[?,?] t3) {'
    '  t0 = DequantizeLinear(x0, c1, c2)'
    '  t1 = DequantizeLinear(c3, c4, c5)'
    '  t2 = DequantizeLinear(c6, c7)'
    '  t3 = Gemm(t0, t1, t2)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5"), from_array(c6, "c6"), from_array(c7, "c7")])
expected = np.array([[2.3632254600524902, -0.0863388180732727, -0.31498292088508606, 0.9533097147941589, 1.857990026473999, 0.6023238301277161, 1.3870513439178467, -0.00546010909602046], [0.33690890669822693, 0.28990039229393005, -0.7941120266914368, -0.09939200431108475, 0.795306384563446, 0.7881399393081665, -0.2154204100370407, -1.8352110385894775]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.7e-06, equal_nan=True)
sys.exit(0 if right else 1)
