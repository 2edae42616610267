# Sigmoid on tract 0.23.9: wrong values whenever dtype == 'float32' and not finite
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

X = np.array([[[[[3, -1], [np.inf, 5]], [[2, -0.0], [4, np.nan]]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,2,2,2] X) => (float[?,?,?,?,?] Y) { Y = Sigmoid(X) }')
expected = np.array([[[[[0.9525741268, 0.2689414214], [1, 0.9933071491]], [[0.880797078, 0.5], [0.98201379, np.nan]]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.7e-07, equal_nan=True)
sys.exit(0 if right else 1)
