# com.microsoft.FastGelu on onnxruntime 1.32.0: wrong values whenever dtype == 'float64' and pattern == 'largest'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[-7.824913855939822e+307, -4.4942328371557893e+307], [-5.930175781482607e+307, 1.3623966330064117e+308], [1.7976931348623157e+308, -1.0325035734029025e+308]], "float64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (double[3,2] X) => (double[?,?] Y) { Y = com.microsoft.FastGelu(X) }')
expected = np.array([[[-0.0, -0.0], [-0.0, 1.3623966330064117e+308], [1.7976931348623157e+308, -0.0]], [[-0.0, -0.0], [-0.0, 1.3623966330064117e+308], [np.inf, -0.0]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(1.8e+305, 1e300), True) | np.isinf(1.8e+305)).any(0).all()
sys.exit(0 if right else 1)
