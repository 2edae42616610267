# Resize on onnxruntime 1.32.0: wrong values as a single node
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[-1.5151714, -0.950984], [1.8016483, 1.569435]]], "float32")
c1 = np.array([0.25, 0.875], "float32")
c2 = np.array([2], "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2] x0) => (float[?,?,?] t0) { t0 = Resize<axes=[2], coordinate_transformation_mode="tf_crop_and_resize", nearest_mode="floor">(x0, c1, , c2) }')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2")])
expected = np.array([[[-1.5151714086532593, -1.5151714086532593], [1.8016482591629028, 1.8016482591629028]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
