# Shrink on onnxruntime 1.32.0: imprecise as a single node
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[1.9061599954017783, -1.0258488251334255], [-1.7066484662469619, 1.846009952396067]], "float64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (double[2,2] x0) => (double[?,?] t0) { t0 = Shrink(x0) }')
expected = np.array([[1.9061599954017783, -1.0258488251334255], [-1.7066484662469619, 1.846009952396067]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.8e-15, equal_nan=True)
sys.exit(0 if right else 1)
