# GridSample on onnx-reference 1.24.0: imprecise whenever dtype == 'float64' and not nearest and not far_outside
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

X = np.array([[[-1.6280775050126843]]], "float64")
grid = np.array([[[-0.42495487475791627], [-0.8405389936513441], [1.6849054563045853], [1.952169983119521], [-0.839284899460525]]], "float64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (double[1,1,1] X, double[1,5,1] grid) => (double[?,?,?] Y) { Y = GridSample(X, grid) }')
expected = np.array([[[-1.2821477688932612, -0.9438461911878079, -0.2564991692713705, -0.03893548727374246, -0.9448670724584278]]])
print("expected:", expected.tolist(), flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X, "grid": grid})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.6e-15, equal_nan=True)
sys.exit(0 if right else 1)
