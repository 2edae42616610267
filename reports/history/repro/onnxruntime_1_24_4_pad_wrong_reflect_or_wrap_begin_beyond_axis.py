# Pad on onnxruntime==1.24.4 1.24.4: wrong values whenever mode in ['reflect', 'wrap'] and begin_beyond_axis
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import ctypes, os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

data = np.array([1], "float32")
pads = np.array([2, 0], "int64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1] data) => (float[?] output) { output = Pad<mode="wrap">(data, pads) }')
model.graph.initializer.extend([from_array(pads, "pads")])
expected = np.array([1, 1, 1])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
