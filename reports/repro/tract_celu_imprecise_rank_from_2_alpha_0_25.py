# Celu on tract 0.23.9: imprecise whenever rank >= 2 and alpha == 0.25
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

X = np.array([[[[[-1.7881393e-07], [-1.0802978e-08]]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[1,1,1,2,1] X) => (float[?,?,?,?,?] Y) { Y = Celu<alpha=0.25>(X) }')
expected = np.array([[[[[-1.788138704e-07], [-1.080297783e-08]]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.3e-07, equal_nan=True)
sys.exit(0 if right else 1)
