# Conv on onnxruntime 1.32.0: refused as a single node
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[-0.49986628, 0.9477126], [-0.64428353, -1.1886944]]], "float32")
c1 = np.array([[[-0.598303, -0.6909003, 0.87844247], [0.51045316, -1.3584675, -1.9383111]], [[0.7906486, -1.2054168, -0.5264338], [-1.1330396, -0.4323183, -1.4045342]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2] x0) => (float[?,?,?] t0) { t0 = Conv<auto_pad="SAME_UPPER", dilations=[3]>(x0, c1) }')
model.graph.initializer.extend([from_array(c1, "c1")])
expected = np.array([[[1.220595988, 0.9600276604], [0.8810827691, -0.6284943645]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.4e-06, equal_nan=True)
sys.exit(0 if right else 1)
