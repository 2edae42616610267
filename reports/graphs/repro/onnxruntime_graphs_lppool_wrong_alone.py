# LpPool on onnxruntime 1.32.0: wrong shape as a single node
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[1.4251642, -1.7471719], [1.3043864, 1.9490057]], [[0.98396415, 0.482635], [-0.9562331, 0.6946444]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2,2] x0) => (float[?,?,?,?] t0) { t0 = LpPool<auto_pad="SAME_LOWER", dilations=[1, 2], kernel_shape=[2, 2]>(x0) }')
expected = np.array([[[[1.747171879, 1.425164223], [2.617485985, 1.931972278]], [[0.4826349914, 0.9839641452], [0.8458530402, 1.372066744]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.5e-06, equal_nan=True)
sys.exit(0 if right else 1)
