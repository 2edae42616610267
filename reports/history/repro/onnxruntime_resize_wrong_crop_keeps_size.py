# Resize on onnxruntime 1.32.0: wrong values whenever crop_keeps_size
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([1, 2, 3, 4], "float32")
roi = np.array([0.25, 0.875], "float32")
scales = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[4] X) => (float[?] Y) { Y = Resize<coordinate_transformation_mode="tf_crop_and_resize">(X, roi, scales) }')
model.graph.initializer.extend([from_array(roi, "roi"), from_array(scales, "scales")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'crop_size=without_roi': (np.array([2, 2, 3, 4]), 0),
    'crop_size=times_roi, resize_scale=given': (np.array([2, 4]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.array_equal(actual, e[0], equal_nan=True)}
sys.exit(0 if fitting else 1)
