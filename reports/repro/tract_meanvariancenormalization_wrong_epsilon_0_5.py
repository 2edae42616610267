# MeanVarianceNormalization on tract 0.23.9: wrong values on some inputs when epsilon == 0.5
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

X = np.array([[[[1, 2]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 29]>'
    'case (float[1,1,1,2] X) => (float[?,?,?,?] Y) { Y = MeanVarianceNormalization<epsilon=0.5>(X) }')
expected = np.array([[[[-0.5, 0.5]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.6e-06, equal_nan=True)
sys.exit(0 if right else 1)
