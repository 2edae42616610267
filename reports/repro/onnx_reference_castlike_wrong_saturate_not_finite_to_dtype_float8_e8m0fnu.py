# CastLike on onnx-reference 1.24.0: wrong values whenever saturate and not finite and to_dtype == 'float8_e8m0fnu'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

input = np.array([np.inf], "float32")
target_type = np.array([2.4178516392292583e+24], "float8_e8m0fnu")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (float[1] input) => (float8e8m0[?] output) { output = CastLike(input, target_type) }')
model.graph.initializer.extend([from_array(target_type, "target_type")])
expected = np.array([1.7014118346046923e+38])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"input": input})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e8m0fnu" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
