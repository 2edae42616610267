# com.microsoft.GroupQueryAttention on onnxruntime==1.24.4 1.24.4: refused whenever dtype == 'bfloat16'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

query = np.array([[[0.75, -0.75, -0.25, -0.5, 0.75, -0.75, -1, 0.25], [0.5, 0.25, -0.75, -0.75, -0.25, -0.5, -0.25, 0.5], [0.75, 0.75, -0.5, 0.75, -1, 0.25, -0.25, 0.25]]], "bfloat16")
key = np.array([[[-1, -1, -1, -2, -2, -3, -1, -3], [3, -3, -1, 3, -3, -2, 3, -2], [1, 1, 2, 2, 3, 2, 3, 2]]], "bfloat16")
value = np.array([[[-3, 1, -1, 2, -1, -2, -2, -3], [1, 1, 3, 2, 1, 3, -1, 1], [-1, 2, -1, -2, 1, -3, -2, -2]]], "bfloat16")
past_key = np.array([[[[-2, 2, 1, -1, 3, -2, 3, 2], [2, 1, 1, -3, 3, -1, -1, -2], [-1, -3, 2, 3, 3, -3, -2, -2], [1, 1, 1, -3, 1, 2, -1, -2]]]], "bfloat16")
past_value = np.array([[[[-3, -2, 1, -3, -3, -3, -2, 2], [-2, 3, 3, -1, 3, -2, -1, -3], [-3, 2, -2, -2, 2, -2, -1, 3], [2, 1, -3, -1, 3, -3, -1, 1]]]], "bfloat16")
seqlens_k = np.array([6], "int32")
total_sequence_length = np.array(7, "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (bfloat16[1,3,8] query, bfloat16[1,3,8] key, bfloat16[1,3,8] value, bfloat16[1,1,4,8] past_key, bfloat16[1,1,4,8] past_value, int32[1] seqlens_k, int32 total_sequence_length) => (bfloat16[?,?,?] output, bfloat16[?,?,?,?] present_key, bfloat16[?,?,?,?] present_value) { output, present_key, present_value = com.microsoft.GroupQueryAttention<causal=1, do_rotary=0, k_quant_type="NONE", kv_num_heads=1, local_window_size=-1, num_heads=1, qk_output=0, rotary_interleaved=0, sliding_window_cache=0, smooth_softmax=-1, softcap=0.0, v_quant_type="NONE">(query, key, value, past_key, past_value, seqlens_k, total_sequence_length) }')
expected = np.array([[[-2.225049411, 2.054761065, 0.05991322998, -1.083511097, 1.935520354, -2.110524209, -1.153987379, -0.222180454], [-1.540765789, 1.126380429, 0.4221828469, -0.05011263619, 0.6703224651, -1.755132317, -1.451743147, -1.095423013], [0.1992410077, 1.136688127, 1.57194666, 0.9638677049, 0.9776314381, 0.9580521644, -1.228234139, 0.2314904706]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
query = np.resize(np.frombuffer(onnx.numpy_helper.from_array(query).raw_data, f"u{query.itemsize}"), (1, 3, 8))
key = np.resize(np.frombuffer(onnx.numpy_helper.from_array(key).raw_data, f"u{key.itemsize}"), (1, 3, 8))
value = np.resize(np.frombuffer(onnx.numpy_helper.from_array(value).raw_data, f"u{value.itemsize}"), (1, 3, 8))
past_key = np.resize(np.frombuffer(onnx.numpy_helper.from_array(past_key).raw_data, f"u{past_key.itemsize}"), (1, 1, 4, 8))
past_value = np.resize(np.frombuffer(onnx.numpy_helper.from_array(past_value).raw_data, f"u{past_value.itemsize}"), (1, 1, 4, 8))
seqlens_k = np.resize(np.frombuffer(onnx.numpy_helper.from_array(seqlens_k).raw_data, f"u{seqlens_k.itemsize}"), (1,))
total_sequence_length = np.resize(np.frombuffer(onnx.numpy_helper.from_array(total_sequence_length).raw_data, f"u{total_sequence_length.itemsize}"), ())
result = session.run_with_ort_values(None, {"query": wrap(query, 16), "key": wrap(key, 16), "value": wrap(value, 16), "past_key": wrap(past_key, 16), "past_value": wrap(past_value, 16), "seqlens_k": wrap(seqlens_k, 6), "total_sequence_length": wrap(total_sequence_length, 6)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=3.2, equal_nan=True)
sys.exit(0 if right else 1)
