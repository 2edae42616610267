# LayerNormalization on onnxruntime 1.32.0: imprecise on some inputs when pattern == 'square_limit'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[7.378697e+19], [3.4907318e+12]], "float32")
Scale = np.array([[0.44533905], [0.5864674]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[2,1] X) => (float[?,?] Y) { Y = LayerNormalization<axis=0>(X, Scale) }')
model.graph.initializer.extend([from_array(Scale, "Scale")])
expected = np.array([[0.4453390539], [-0.5864673853]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.1e-06, equal_nan=True)
sys.exit(0 if right else 1)
