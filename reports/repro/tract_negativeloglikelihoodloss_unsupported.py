# NegativeLogLikelihoodLoss on tract 0.23.9: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

input = np.array([[1]], "float32")
target = np.array([0], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[1,1] input, int64[1] target) => (float loss) { loss = NegativeLogLikelihoodLoss(input, target) }')
expected = np.array(-1)
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([input, target])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.7e-06, equal_nan=True)
sys.exit(0 if right else 1)
