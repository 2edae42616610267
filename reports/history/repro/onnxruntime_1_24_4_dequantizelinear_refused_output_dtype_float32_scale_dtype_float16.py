# DequantizeLinear on onnxruntime==1.24.4 1.24.4: refused whenever output_dtype == 'float32' and scale_dtype == 'float16'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x = np.array([1], "int16")
x_scale = np.array(0.1, "float16")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (int16[1] x) => (float[?] y) { y = DequantizeLinear<output_dtype=1>(x, x_scale) }')
model.graph.initializer.extend([from_array(x_scale, "x_scale")])
expected = np.array([0.09997558594])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x": x})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.9e-08, equal_nan=True)
sys.exit(0 if right else 1)
