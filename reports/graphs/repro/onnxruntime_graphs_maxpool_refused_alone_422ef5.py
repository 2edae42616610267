# MaxPool on onnxruntime 1.32.0: refused as a single node
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[1.1530613, -1.9242588], [1.9095222, 0.7406009], [-1.3615767, 1.8737572]], [[1.8174484, -0.63294053], [-1.0839225, -1.384024], [-0.4654828, -1.0621897]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,3,2] x0) => (float[?,?,?,?] t0, int64[?,?,?,?] t1) { t0, t1 = MaxPool<auto_pad="SAME_LOWER", dilations=[3, 1], kernel_shape=[4, 3]>(x0) }')
expected = np.array([[[[1.9095221757888794, 1.9095221757888794], [1.873757243156433, 1.873757243156433], [1.1530612707138062, 1.1530612707138062]], [[-1.0839225053787231, -1.0839225053787231], [-0.46548280119895935, -0.46548280119895935], [1.817448377609253, 1.817448377609253]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
