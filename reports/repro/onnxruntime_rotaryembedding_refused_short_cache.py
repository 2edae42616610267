# RotaryEmbedding on onnxruntime 1.32.0: refused whenever short_cache
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[[-1.0358391, 1.0381453, 1.9492472, -0.9106055, -1.8763803, 1.4268035, 0.27457595, -1.6258482], [0.7454762, -1.3942593, 0.5071755, -0.32206288, 1.5064383, 1.4556397, -1.5793682, -1.9282364]]]], "float32")
cos_cache = np.array([[-0.008495387, 0.29460973, 0.02482405, -0.49782825]], "float32")
sin_cache = np.array([[0.32583985, -0.62185043, 0.41520146, -0.047696467]], "float32")
position_ids = np.array([[0, 0]], "int64")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[1,1,2,8] X, int64[1,2] position_ids) => (float[?,?,?,?] Y) { Y = RotaryEmbedding(X, cos_cache, sin_cache, position_ids) }')
model.graph.initializer.extend([from_array(cos_cache, "cos_cache"), from_array(sin_cache, "sin_cache")])
expected = np.array([[[[0.620199332, 1.193106055, -0.06561612386, 0.3757779186, -0.3215770715, -0.225220926, 0.8161463782, 0.8528258086], [-0.4971907196, 0.4944278277, 0.6683461389, 0.06836193517, 0.2301080712, 1.295866386, 0.1713736929, 0.9752917877]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X, "position_ids": position_ids})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.3e-07, equal_nan=True)
sys.exit(0 if right else 1)
