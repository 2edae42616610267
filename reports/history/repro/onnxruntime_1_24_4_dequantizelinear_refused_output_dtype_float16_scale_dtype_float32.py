# DequantizeLinear on onnxruntime==1.24.4 1.24.4: refused whenever output_dtype == 'float16' and scale_dtype == 'float32'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x = np.array([1], "uint8")
x_scale = np.array(0.1, "float32")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (uint8[1] x) => (float16[?] y) { y = DequantizeLinear<output_dtype=10>(x, x_scale) }')
model.graph.initializer.extend([from_array(x_scale, "x_scale")])
expected = np.array([0.1000000015])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x": x})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.00052, equal_nan=True)
sys.exit(0 if right else 1)
