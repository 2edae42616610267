# Transpose+Resize+Transpose on onnxruntime 1.32.0: refused when these nodes meet
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[-1.2879215, -1.0856285], [1.5544143, -1.4918779]], [[-1.6420408, -0.48198816], [-1.9522755, 1.6041399]]]], "float32")
c1 = np.array([1, 2], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2,2] x0) => (float[?,?,?,?] t2) {'
    '  t0 = Transpose<perm=[0, 3, 1, 2]>(x0)'
    '  t1 = Resize<axes=[2, 3]>(t0, , c1)'
    '  t2 = Transpose(t1)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1")])
expected = np.array([[[[-1.2879215478897095], [-1.0856285095214844]], [[-1.6420408487319946], [-0.48198816180229187]]], [[[-1.2879215478897095], [-1.0856285095214844]], [[-1.6420408487319946], [-0.48198816180229187]]], [[[1.5544142723083496], [-1.4918779134750366]], [[-1.9522755146026611], [1.6041399240493774]]], [[[1.5544142723083496], [-1.4918779134750366]], [[-1.9522755146026611], [1.6041399240493774]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
