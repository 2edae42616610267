# MaxPool on onnxruntime 1.32.0: refused as a single node
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[-0.79449415, -0.7927017], [-1.1075803, 1.6378615]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,1,2,2] x0) => (float[?,?,?,?] t0) { t0 = MaxPool<dilations=[1, 2], kernel_shape=[2, 2], pads=[1, 2, 1, 2]>(x0) }')
expected = np.array([[[[-0.7944941520690918, -0.7927017211914062, -0.7944941520690918, -0.7927017211914062], [-0.7944941520690918, 1.6378614902496338, -0.7944941520690918, 1.6378614902496338], [-1.107580304145813, 1.6378614902496338, -1.107580304145813, 1.6378614902496338]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
