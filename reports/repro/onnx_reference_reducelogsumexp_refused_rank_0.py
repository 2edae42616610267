# ReduceLogSumExp on onnx-reference 1.24.0: refused whenever rank == 0
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

data = np.array(1, "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float data) => (float reduced) { reduced = ReduceLogSumExp(data) }')
expected = np.array(1)
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"data": data})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.5e-06, equal_nan=True)
sys.exit(0 if right else 1)
