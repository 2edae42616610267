# QuantizeLinear on onnx-reference 1.24.0: wrong values when dtype in ['float16', 'int32'] and granularity != 'tensor' and code_dtype in ['int16', 'int2', 'int4', 'int8', 'uint16', 'uint2', 'uint4', 'uint8'] and huge_values
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

x = np.array([[1707273957, 928872111]], "int32")
y_scale = np.array([0.1, 0.03], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (int32[1,2] x) => (uint8[?,?] y) { y = QuantizeLinear(x, y_scale) }')
model.graph.initializer.extend([from_array(y_scale, "y_scale")])
expected = np.array([[255, 255]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"x": x})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint8" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
