# Resize on tract 0.23.9: imprecise on some inputs when extrapolation_value == 37.0 and mode == 'cubic' and not same_shape and on_tie and extrapolates
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

X = np.array([[1, 2], [3, 4]], "float32")
roi = np.array([0.25, -0.25, 1.5, 1.125], "float32")
scales = np.array([2, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,2] X) => (float[?,?] Y) { Y = Resize<coordinate_transformation_mode="tf_crop_and_resize", extrapolation_value=37.0, mode="cubic">(X, roi, scales) }')
model.graph.initializer.extend([from_array(roi, "roi"), from_array(scales, "scales")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'crop_size=without_roi': (np.array([[37, 1.637405961, 2.138310185, 37], [37, 2.554651331, 3.055555556, 37], [37, 37, 37, 37], [37, 37, 37, 37]]), np.array([[0, 9.1e-05, 0.00012, 0], [0, 0.00013, 0.00016, 0], [0, 0, 0, 0], [0, 0, 0, 0]])),
    'crop_size=times_roi, resize_scale=given': (np.array([[37, 1.52961731, 1.88293457, 2.258407593, 37], [37, 2.216873169, 2.57019043, 2.945663452, 37], [37, 2.867507935, 3.220825195, 3.596298218, 37], [37, 37, 37, 37, 37], [37, 37, 37, 37, 37]]), np.array([[0, 8e-05, 0.00011, 0.00012, 0], [0, 0.00011, 0.00015, 0.00015, 0], [0, 0.00012, 0.00015, 0.00015, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]])),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
