# GroupNormalization on onnxruntime 1.32.0: imprecise on some inputs when pattern in ['large_mean', 'square_limit']
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[3.4907318e+12], [-7.378697e+19]], "float32")
scale = np.array([-0.79680467], "float32")
bias = np.array([-0.7128867], "float32")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (float[2,1] X) => (float[?,?] Y) { Y = GroupNormalization<num_groups=1>(X, scale, bias) }')
model.graph.initializer.extend([from_array(scale, "scale"), from_array(bias, "bias")])
expected = np.array([[-0.7128866911], [-0.7128866911]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.7, equal_nan=True)
sys.exit(0 if right else 1)
