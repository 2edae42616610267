# com.microsoft.MatMulNBits on onnxruntime==1.20.1 1.20.1: refused whenever dtype == 'bfloat16'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

A = np.array([-1, 2, -2, -3, 1, 3, 3, 1, -2], "bfloat16")
B = np.array([[[3, 3, 3, 1, 1, 1, 3, 2]]], "uint8")
scales = np.array([[-0.75]], "bfloat16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (bfloat16[9] A) => (bfloat16[?] Y) { Y = com.microsoft.MatMulNBits<K=9, N=1, accuracy_level=0, bits=4, block_size=16>(A, B, scales) }')
model.graph.initializer.extend([from_array(B, "B"), from_array(scales, "scales")])
expected = np.array([15.75])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
A = np.resize(np.frombuffer(onnx.numpy_helper.from_array(A).raw_data, f"u{A.itemsize}"), (9,))
result = session.run_with_ort_values(None, {"A": wrap(A, 16)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=4.7, equal_nan=True)
sys.exit(0 if right else 1)
