# Cast on onnx-reference 1.24.0: wrong values whenever to == 'float8_e8m0fnu' and saturate and round_mode == 'up' and not finite
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

input = np.array([[np.inf, -np.inf, np.nan, -0.0]], "float32")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (float[1,4] input) => (float8e8m0[?,?] output) { output = Cast<to=24>(input) }')
expected = np.array([[1.7014118346046923e+38, 1.7014118346046923e+38, np.nan, 5.877471754111438e-39]])
atol = np.array([[0, np.inf, 0, np.inf]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"input": input})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e8m0fnu" and actual.shape == expected.shape and (np.isclose(actual.astype(float), expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
