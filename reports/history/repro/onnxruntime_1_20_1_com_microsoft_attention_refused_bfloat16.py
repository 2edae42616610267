# com.microsoft.Attention on onnxruntime==1.20.1 1.20.1: refused whenever dtype == 'bfloat16'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

input = np.array([[[-0.5, -0.75, 0.5, 1, -0.75]], [[-0.25, 0.75, -0.25, 0.75, 1]]], "bfloat16")
weights = np.array([[-0.25, 0.5, -0.5, 1, -0.75, -0.25, 0.75, 0.75, 0.75, 1, -1, -0.5, 0.75, 1, -1, 0.25, 0.25, 0.25, 0.25, 0.25, 0.5, 0.25, -0.75, -0.25], [1, -0.75, 1, 0.75, -0.25, 0.5, -0.25, -0.25, -0.5, 0.5, -0.25, -0.25, -0.75, -0.25, -0.25, -0.75, 0.75, -0.5, -0.25, -0.75, -1, 1, -0.25, -1], [0.5, 0.75, -1, 1, 0.25, 1, -0.25, 0.25, -0.75, 0.5, -1, 1, 1, -0.5, -0.75, -0.75, -0.75, -0.75, -0.25, 0.75, 0.5, 1, -0.75, 0.25], [-0.75, 0.25, 1, 1, 0.5, -0.75, 0.5, -1, 0.75, 0.5, -0.75, -0.25, -1, -0.25, -1, 0.75, 0.25, -0.75, -0.75, 0.5, -0.75, -0.75, 1, -1], [1, -1, 0.5, 0.5, -0.75, 0.25, -0.25, 0.75, 0.5, -0.5, -0.5, 0.5, -0.5, 0.25, -0.75, 0.25, 1, 0.5, -1, -0.25, -0.75, -1, 0.5, -0.75]], "bfloat16")
bias = np.array([-0.25, -1, -0.25, 0.75, -1, -0.5, 0.75, -0.75, 1, 0.75, -1, -1, -1, 0.5, -0.75, 0.75, 1, -0.5, 0.75, -1, 0.75, -0.75, 0.25, -0.5], "bfloat16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (bfloat16[2,1,5] input) => (bfloat16[?,?,?] output) { output = com.microsoft.Attention<num_heads=2>(input, weights, bias) }')
model.graph.initializer.extend([from_array(weights, "weights"), from_array(bias, "bias")])
expected = np.array([[[-0.5625, -1.75, 0.6875, 0.5, 1.3125, -1.125, 1.0625, 0.0625]], [[2.875, -0.8125, -1, -1.6875, -1.5625, -1.875, 1.6875, -2.75]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
input = np.resize(np.frombuffer(onnx.numpy_helper.from_array(input).raw_data, f"u{input.itemsize}"), (2, 1, 5))
result = session.run_with_ort_values(None, {"input": wrap(input, 16)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=8.6, equal_nan=True)
sys.exit(0 if right else 1)
