# CastLike on onnx-reference 1.24.0: refused when to_dtype == 'float8_e8m0fnu'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

input = np.array(-3, "float32")
target_type = np.array([16], "float8_e8m0fnu")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (float input) => (float8e8m0 output) { output = CastLike<round_mode="up", saturate=1>(input, target_type) }')
model.graph.initializer.extend([from_array(target_type, "target_type")])
expected = np.array(4)
atol = np.array(np.inf)
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"input": input})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e8m0fnu" and actual.shape == expected.shape and (np.isclose(actual.astype(float), expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
