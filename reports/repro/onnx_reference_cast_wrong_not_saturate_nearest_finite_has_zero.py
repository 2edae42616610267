# Cast on onnx-reference 1.24.0: wrong values when not saturate and round_mode == 'nearest' and finite and has_zero
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

input = np.array(False, "bool")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (bool input) => (float8e8m0 output) { output = Cast<round_mode="nearest", saturate=0, to=24>(input) }')
expected = np.array(np.nan)
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"input": input})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e8m0fnu" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
