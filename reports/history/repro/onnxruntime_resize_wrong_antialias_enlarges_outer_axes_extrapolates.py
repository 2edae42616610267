# Resize on onnxruntime 1.32.0: wrong values whenever antialias and enlarges and outer_axes and extrapolates
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[[1, 2]], [[3, 4]]]], "float32")
roi = np.array([0, 0.25, -0.25, 0, 1, 1.5, 1.125, 1], "float32")
scales = np.array([1, 1.875, 1.75, 1], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,1,2] X) => (float[?,?,?,?] Y) { Y = Resize<antialias=1, coordinate_transformation_mode="tf_crop_and_resize", mode="cubic">(X, roi, scales) }')
model.graph.initializer.extend([from_array(roi, "roi"), from_array(scales, "scales")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'crop_size=without_roi, resize_scale=given': (np.array([[[[1.453125, 2.453125]], [[2.791015625, 3.791015625]], [[0, 0]]]]), 6.2e-05),
    'crop_size=times_roi, resize_scale=given': (np.array([[[[1.453125, 2.453125], [1.453125, 2.453125]], [[2.37037037, 3.37037037], [2.37037037, 3.37037037]], [[0, 0], [0, 0]], [[0, 0], [0, 0]]]]), 0.00016),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
