# Erf on tract 0.23.9: imprecise when dtype == 'float32'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

input = np.array([[[[[-0.48273706, 0.25229156], [-1.3419042, -1.91273]]]], [[[[-0.35691673, 0.52235144], [-0.42309138, -0.39147094]]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[2,1,1,2,2] input) => (float[?,?,?,?,?] output) { output = Erf(input) }')
expected = np.array([[[[[-0.5051993379, 0.278754081], [-0.9422695365, -0.9931697395]]]], [[[[-0.3862701097, 0.5399208333], [-0.4503879557, -0.4201634678]]]]])
atol = np.array([[[[[7.8e-07, 6.5e-07], [9.7e-07, 9.7e-07]]]], [[[[7.2e-07, 8e-07], [7.5e-07, 7.3e-07]]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([input])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
