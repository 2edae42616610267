# Resize on onnxruntime 1.32.0: imprecise on some inputs when coordinate_transformation_mode == 'half_pixel_symmetric' and nearest_mode == 'floor' and on_boundary
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], "float32")
sizes = np.array([13], "int64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[11] X) => (float[?] Y) { Y = Resize<coordinate_transformation_mode="half_pixel_symmetric", nearest_mode="floor">(X, , , sizes) }')
model.graph.initializer.extend([from_array(sizes, "sizes")])
expected = np.array([1, 1, 2, 3, 4, 5, 6, 6, 7, 8, 9, 10, 11])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
