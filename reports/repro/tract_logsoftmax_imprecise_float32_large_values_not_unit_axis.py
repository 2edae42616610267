# LogSoftmax on tract 0.23.9: imprecise when dtype == 'float32' and large_values and not unit_axis
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

input = np.array([[-68, -119, -25, 103], [-24, 33, -101, 52], [-111, 27, -38, -71]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[3,4] input) => (float[?,?] output) { output = LogSoftmax(input) }')
expected = np.array([[[-171, -222, -128, 0], [-76.00000001, -19.00000001, -153, -5.602792896e-09], [-138, 0, -65, -98]], [[-np.inf, -np.inf, -np.inf, 0], [-76.00000001, -19.00000001, -np.inf, -5.602792896e-09], [-np.inf, 0, -65, -np.inf]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([input])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(9.2e-05, 1e300), True) | np.isinf(9.2e-05)).any(0).all()
sys.exit(0 if right else 1)
