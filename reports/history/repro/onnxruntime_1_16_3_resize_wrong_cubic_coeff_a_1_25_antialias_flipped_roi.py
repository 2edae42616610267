# Resize on onnxruntime==1.16.3 1.16.3: wrong values whenever cubic_coeff_a == -1.25 and antialias and flipped_roi
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[[1, 2]]]], "float32")
roi = np.array([0, 0, 0, 1, 1, 1, 1, 0.25], "float32")
sizes = np.array([1, 1, 1, 8], "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,1,1,2] X) => (float[?,?,?,?] Y) { Y = Resize<antialias=1, coordinate_transformation_mode="tf_crop_and_resize", cubic_coeff_a=-1.25, mode="cubic">(X, roi, , sizes) }')
model.graph.initializer.extend([from_array(roi, "roi"), from_array(sizes, "sizes")])
expected = np.array([[[[2, 1.874066144, 1.761661808, 1.659097121, 1.562682216, 1.468727223, 1.373542274, 1.2734375]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.5e-05, equal_nan=True)
sys.exit(0 if right else 1)
