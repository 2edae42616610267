# Mod on onnxruntime==1.24.4 1.24.4: wrong values on some inputs when 'large_integers' in unusual and dtype in ['int64', 'uint64'] and fmod
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array(18446744073709551614, "uint64")
B = np.array(3, "uint64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint64 A) => (uint64 C) { C = Mod<fmod=1>(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
expected = np.array(2, "uint64")
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"A": A})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
