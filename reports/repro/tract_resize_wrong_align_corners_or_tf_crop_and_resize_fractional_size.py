# Resize on tract 0.23.9: wrong values on some inputs when coordinate_transformation_mode in ['align_corners', 'tf_crop_and_resize'] and fractional_size
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

X = np.array([1, 2, 3], "float32")
scales = np.array([0.9], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[3] X) => (float[?] Y) { Y = Resize<coordinate_transformation_mode="align_corners">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = np.array([1, 3])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
