# Resize on onnxruntime 1.32.0: refused as a single node
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[-1.873162, 1.3898767], [1.8633782, 1.987626]]], "float32")
c1 = np.array([1, 1.7, 0.7], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2] x0) => (float[?,?,?] t0) { t0 = Resize<mode="cubic">(x0, , c1) }')
model.graph.initializer.extend([from_array(c1, "c1")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'resize_scale=given': (np.array([[[-1.558128168], [-0.09566255767], [1.815764926]]]), 9.2e-05),
    'resize_scale=size_ratio': (np.array([[[-0.429762855], [0.841929704], [2.113622263]]]), 0.0001),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
