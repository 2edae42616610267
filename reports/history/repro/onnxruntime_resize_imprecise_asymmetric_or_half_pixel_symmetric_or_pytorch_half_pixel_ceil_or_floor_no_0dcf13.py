# Resize on onnxruntime 1.32.0: imprecise when coordinate_transformation_mode in ['asymmetric', 'half_pixel_symmetric', 'pytorch_half_pixel'] and nearest_mode in ['ceil', 'floor'] and not whole_scales and on_boundary and by_sizes
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([1, 2, 3], "float32")
sizes = np.array([1], "int64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[3] X) => (float[?] Y) { Y = Resize<coordinate_transformation_mode="half_pixel_symmetric", nearest_mode="floor">(X, , , sizes) }')
model.graph.initializer.extend([from_array(sizes, "sizes")])
expected = np.array([2])
print("expected:", expected.tolist(), flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
