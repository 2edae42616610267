# com.microsoft.MultiHeadAttention on onnxruntime==1.20.1 1.20.1: refused whenever dtype == 'bfloat16'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

query = np.array([[[1, -0.5, -0.75, -1, -0.5, 0.75, -0.75, -0.75]], [[0.25, 0.75, 1, 0.25, 0.25, -0.5, 1, 0.75]]], "bfloat16")
key = np.array([[[-2, 3, -1, 3, 1, -1, 1, -3]], [[3, -2, -1, 2, -3, -2, -2, 2]]], "bfloat16")
value = np.array([[[2, 3, -2, -3, -1, -2, 1, 1]], [[2, -2, 1, 3, -3, 2, -3, 3]]], "bfloat16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (bfloat16[2,1,8] query, bfloat16[2,1,8] key, bfloat16[2,1,8] value) => (bfloat16[?,?,?] output) { output = com.microsoft.MultiHeadAttention<num_heads=2>(query, key, value) }')
expected = np.array([[[2, 3, -2, -3, -1, -2, 1, 1]], [[2, -2, 1, 3, -3, 2, -3, 3]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
query = np.resize(np.frombuffer(onnx.numpy_helper.from_array(query).raw_data, f"u{query.itemsize}"), (2, 1, 8))
key = np.resize(np.frombuffer(onnx.numpy_helper.from_array(key).raw_data, f"u{key.itemsize}"), (2, 1, 8))
value = np.resize(np.frombuffer(onnx.numpy_helper.from_array(value).raw_data, f"u{value.itemsize}"), (2, 1, 8))
result = session.run_with_ort_values(None, {"query": wrap(query, 16), "key": wrap(key, 16), "value": wrap(value, 16)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=2.5, equal_nan=True)
sys.exit(0 if right else 1)
