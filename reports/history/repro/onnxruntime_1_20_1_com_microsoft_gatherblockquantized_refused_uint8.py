# com.microsoft.GatherBlockQuantized on onnxruntime==1.20.1 1.20.1: refused whenever dtype == 'uint8'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.array([[124]], "uint8")
indices = np.array([[0]], "int64")
scales = np.array([[0.8559357]], "float32")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21, "com.microsoft" : 1]>'
    'case (int64[1,1] indices) => (float[?,?,?] output) { output = com.microsoft.GatherBlockQuantized(data, indices, scales) }')
model.graph.initializer.extend([from_array(data, "data"), from_array(scales, "scales")])
expected = np.array([[[3.423742771, -0.8559356928]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"indices": indices})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.3e-06, equal_nan=True)
sys.exit(0 if right else 1)
