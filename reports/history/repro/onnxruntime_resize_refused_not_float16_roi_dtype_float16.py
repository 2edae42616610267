# Resize on onnxruntime 1.32.0: refused whenever dtype != 'float16' and roi_dtype == 'float16'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([1], "float32")
roi = np.array([0, 1], "float16")
sizes = np.array([1], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1] X) => (float[?] Y) { Y = Resize<coordinate_transformation_mode="tf_crop_and_resize">(X, roi, , sizes) }')
model.graph.initializer.extend([from_array(roi, "roi"), from_array(sizes, "sizes")])
expected = np.array([1])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
