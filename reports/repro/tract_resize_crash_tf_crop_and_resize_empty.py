# Resize on tract 0.23.9: crashes whenever coordinate_transformation_mode == 'tf_crop_and_resize' and empty
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

X = np.zeros((0, 1, 2, 2), "float32")
roi = np.array([0, 0, 0, 0.25, 1, 1, 0.75, 0.875], "float32")
scales = np.array([1, 1, 1, 1], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[0,1,2,2] X) => (float[?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="tf_crop_and_resize">(X, roi, scales) }')
model.graph.initializer.extend([from_array(roi, "roi"), from_array(scales, "scales")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'crop_size=without_roi': (np.zeros((0, 1, 2, 2)), 0),
    'crop_size=times_roi, resize_scale=given': (np.zeros((0, 1, 1, 1)), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.array_equal(actual, e[0], equal_nan=True)}
sys.exit(0 if fitting else 1)
