# com.microsoft.SkipSimplifiedLayerNormalization on onnxruntime==1.20.1 1.20.1: refused whenever dtype == 'bfloat16'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

input = np.array([[-2], [-1], [3]], "bfloat16")
skip = np.array([[2], [3], [-3]], "bfloat16")
gamma = np.array([-2], "bfloat16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (bfloat16[3,1] input, bfloat16[3,1] skip) => (bfloat16[?,?] output) { output = com.microsoft.SkipSimplifiedLayerNormalization(input, skip, gamma) }')
model.graph.initializer.extend([from_array(gamma, "gamma")])
expected = np.array([[-0.0], [-2], [-0.0]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
input = np.resize(np.frombuffer(onnx.numpy_helper.from_array(input).raw_data, f"u{input.itemsize}"), (3, 1))
skip = np.resize(np.frombuffer(onnx.numpy_helper.from_array(skip).raw_data, f"u{skip.itemsize}"), (3, 1))
result = session.run_with_ort_values(None, {"input": wrap(input, 16), "skip": wrap(skip, 16)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=1.9e+05, equal_nan=True)
sys.exit(0 if right else 1)
