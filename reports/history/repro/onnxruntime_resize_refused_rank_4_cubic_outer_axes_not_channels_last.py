# Resize on onnxruntime 1.32.0: refused whenever rank == 4 and mode == 'cubic' and outer_axes and not channels_last
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[[1]]]], "float32")
scales = np.array([1, 1.25, 1.125, 1.25], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,1,1,1] X) => (float[?,?,?,?] Y) { Y = Resize<mode="cubic">(X, , scales) }')
model.graph.initializer.extend([from_array(scales, "scales")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'resize_scale=given': (np.array([[[[1]]]]), 6.5e-05),
    'resize_scale=size_ratio': (np.array([[[[1]]]]), 0),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
