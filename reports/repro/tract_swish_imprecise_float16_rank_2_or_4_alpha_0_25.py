# Swish on tract 0.23.9: imprecise whenever dtype == 'float16' and rank in [2, 4] and alpha == 0.25
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

X = np.array([[-0.055, -0.000352, -0.000421], [-0.02173, -0.000978, -0.0003357]], "float16")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (float16[2,3] X) => (float16[?,?] Y) { Y = Swish<alpha=0.25>(X) }')
expected = np.array([[-0.02730732872, -0.0001759451715, -0.0002105125253], [-0.01083474986, -0.0004891750866, -0.0001678396366]])
atol = np.array([[0.00051, 0.00013, 0.00013], [0.00028, 0.00014, 0.00013]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
