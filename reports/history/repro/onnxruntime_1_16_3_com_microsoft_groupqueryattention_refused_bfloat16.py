# com.microsoft.GroupQueryAttention on onnxruntime==1.16.3 1.16.3: refused whenever dtype == 'bfloat16'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

query = np.array([[[-0.5], [-1], [-0.5]], [[-1], [0.25], [-0.5]]], "bfloat16")
key = np.array([[[-2], [-2], [2]], [[-3], [-2], [-3]]], "bfloat16")
value = np.array([[[-3], [-3], [-1]], [[1], [2], [3]]], "bfloat16")
seqlens_k = np.array([1, 0], "int32")
total_sequence_length = np.array(3, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (bfloat16[2,3,1] query, bfloat16[2,3,1] key, bfloat16[2,3,1] value, int32[2] seqlens_k, int32 total_sequence_length) => (bfloat16[?,?,?] output, bfloat16[?,?,?,?] present_key, bfloat16[?,?,?,?] present_value) { output, present_key, present_value = com.microsoft.GroupQueryAttention<kv_num_heads=1, num_heads=1>(query, key, value, , , seqlens_k, total_sequence_length) }')
expected = np.array([[[-3], [-3], [-3]], [[1], [1], [1]]])
atol = np.array([[[0.93], [1.4], [np.inf]], [[0.6], [np.inf], [np.inf]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
query = np.resize(np.frombuffer(onnx.numpy_helper.from_array(query).raw_data, f"u{query.itemsize}"), (2, 3, 1))
key = np.resize(np.frombuffer(onnx.numpy_helper.from_array(key).raw_data, f"u{key.itemsize}"), (2, 3, 1))
value = np.resize(np.frombuffer(onnx.numpy_helper.from_array(value).raw_data, f"u{value.itemsize}"), (2, 3, 1))
seqlens_k = np.resize(np.frombuffer(onnx.numpy_helper.from_array(seqlens_k).raw_data, f"u{seqlens_k.itemsize}"), (2,))
total_sequence_length = np.resize(np.frombuffer(onnx.numpy_helper.from_array(total_sequence_length).raw_data, f"u{total_sequence_length.itemsize}"), ())
result = session.run_with_ort_values(None, {"query": wrap(query, 16), "key": wrap(key, 16), "value": wrap(value, 16), "seqlens_k": wrap(seqlens_k, 6), "total_sequence_length": wrap(total_sequence_length, 6)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and (np.isclose(actual.astype(float), expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).all()
sys.exit(0 if right else 1)
