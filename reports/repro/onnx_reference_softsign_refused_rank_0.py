# Softsign on onnx-reference 1.24.0: refused whenever rank == 0
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

input = np.array(1, "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float input) => (float output) { output = Softsign(input) }')
expected = np.array(0.5)
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"input": input})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.1e-07, equal_nan=True)
sys.exit(0 if right else 1)
