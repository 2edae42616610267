# MeanVarianceNormalization on tract 0.23.9: imprecise whenever dtype == 'float64'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

X = np.array([[[[-0.4866907452458603, -0.42499487672325154]]]], "float64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (double[1,1,1,2] X) => (double[?,?,?,?] Y) { Y = MeanVarianceNormalization(X) }')
expected = np.array([[[[-0.9999999675829204, 0.9999999675829204]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.6e-12, equal_nan=True)
sys.exit(0 if right else 1)
