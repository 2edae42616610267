# Attention on onnxruntime==1.24.4 1.24.4: refused whenever dtype == 'bfloat16'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

Q = np.array([[[[-0.75]]], [[[-1]]]], "bfloat16")
K = np.array([[[[1]]], [[[-2]]]], "bfloat16")
V = np.array([[[[-1]]], [[[-2]]]], "bfloat16")
attn_mask = np.array([[2]], "bfloat16")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (bfloat16[2,1,1,1] Q, bfloat16[2,1,1,1] K, bfloat16[2,1,1,1] V, bfloat16[1,1] attn_mask) => (bfloat16[?,?,?,?] Y) { Y = Attention<is_causal=1>(Q, K, V, attn_mask) }')
expected = np.array([[[[-1]]], [[[-2]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
Q = np.resize(np.frombuffer(onnx.numpy_helper.from_array(Q).raw_data, f"u{Q.itemsize}"), (2, 1, 1, 1))
K = np.resize(np.frombuffer(onnx.numpy_helper.from_array(K).raw_data, f"u{K.itemsize}"), (2, 1, 1, 1))
V = np.resize(np.frombuffer(onnx.numpy_helper.from_array(V).raw_data, f"u{V.itemsize}"), (2, 1, 1, 1))
attn_mask = np.resize(np.frombuffer(onnx.numpy_helper.from_array(attn_mask).raw_data, f"u{attn_mask.itemsize}"), (1, 1))
result = session.run_with_ort_values(None, {"Q": wrap(Q, 16), "K": wrap(K, 16), "V": wrap(V, 16), "attn_mask": wrap(attn_mask, 16)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=1.2, equal_nan=True)
sys.exit(0 if right else 1)
