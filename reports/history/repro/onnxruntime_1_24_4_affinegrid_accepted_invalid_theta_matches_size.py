# AffineGrid on onnxruntime==1.24.4 1.24.4: accepts an invalid node: invalid == 'theta_matches_size'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

theta = np.array([[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]], [[13, 14, 15, 16], [17, 18, 19, 20], [21, 22, 23, 24]]], "float32")
size = np.array([0, 3, 1, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (float[2,3,4] theta) => (float[?,?,?] grid) { grid = AffineGrid(theta, size) }')
model.graph.initializer.extend([from_array(size, "size")])
print('expected: an error, as the node breaks theta_matches_size', flush=True)
try:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
    actual = session.run(None, {"theta": theta})[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
