# DFT on onnx-reference 1.24.0: refused whenever dtype == 'bfloat16' and inverse and not complex_input
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

input = np.array([[[3]], [[2]]], "bfloat16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (bfloat16[2,1,1] input) => (bfloat16[?,?,?] output) { output = DFT<inverse=1>(input) }')
expected = np.array([[[3, 0]], [[2, 0]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"input": input})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.2, equal_nan=True)
sys.exit(0 if right else 1)
