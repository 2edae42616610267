# Resize on onnxruntime 1.32.0: refused whenever 'float64' in unusual
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[[-3, -7, 18, -16], [19, 15, 17, 22], [11, 6, 2, -1]], [[-13, 8, 12, 4], [9, 14, 10, -23], [-20, 21, 5, -24]]]], "float32")
roi = np.array([0, 0, 0, 0.25, 1, 1, 0.75, 0.875], "float64")
scales = np.array([1, 1, 2, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1,2,3,4] X) => (float[?,?,?,?] Y) { Y = Resize<coordinate_transformation_mode="tf_crop_and_resize">(X, roi, scales) }')
model.graph.initializer.extend([from_array(roi, "roi"), from_array(scales, "scales")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'crop_size=without_roi': (np.array([[[[-7, -7, -7, 18, 18, 18, 18, -16], [-7, -7, -7, 18, 18, 18, 18, -16], [15, 15, 15, 17, 17, 17, 17, 22], [15, 15, 15, 17, 17, 17, 17, 22], [15, 15, 15, 17, 17, 17, 17, 22], [15, 15, 15, 17, 17, 17, 17, 22]], [[8, 8, 8, 12, 12, 12, 12, 4], [8, 8, 8, 12, 12, 12, 12, 4], [14, 14, 14, 10, 10, 10, 10, -23], [14, 14, 14, 10, 10, 10, 10, -23], [14, 14, 14, 10, 10, 10, 10, -23], [14, 14, 14, 10, 10, 10, 10, -23]]]]), 0),
    'crop_size=times_roi, resize_scale=given': (np.array([[[[-7, -7, 18, 18, -16], [-7, -7, 18, 18, -16], [15, 15, 17, 17, 22], [15, 15, 17, 17, 22]], [[8, 8, 12, 12, 4], [8, 8, 12, 12, 4], [14, 14, 10, 10, -23], [14, 14, 10, 10, -23]]]]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.array_equal(actual, e[0], equal_nan=True)}
sys.exit(0 if fitting else 1)
