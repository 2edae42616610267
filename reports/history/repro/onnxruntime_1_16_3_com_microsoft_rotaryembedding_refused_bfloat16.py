# com.microsoft.RotaryEmbedding on onnxruntime==1.16.3 1.16.3: refused whenever dtype == 'bfloat16'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

input = np.array([[[3, -2, -3, 1, -2, 3, -1, 3]]], "bfloat16")
position_ids = np.array([[2]], "int64")
cos_cache = np.array([[0.5, 0.5, 1, -0.75], [-0.75, 0.75, 1, -0.75], [1, 0.25, -0.75, -0.5], [0.5, 1, 1, -0.5], [0.75, -0.25, -0.5, -1], [0.75, 0.75, 0.5, 0.75], [0.75, 0.25, 0.25, -0.75]], "bfloat16")
sin_cache = np.array([[1, 0.25, -0.25, 0.25], [-0.25, -0.75, -0.75, -0.75], [1, 1, 0.75, -0.75], [-0.5, 1, 1, -0.25], [0.5, -1, -0.75, 1], [-0.25, -0.5, -0.25, 0.5], [-1, 1, 0.75, -0.25]], "bfloat16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (bfloat16[1,1,8] input, int64[1,1] position_ids, bfloat16[7,4] cos_cache, bfloat16[7,4] sin_cache) => (bfloat16[?,?,?] output) { output = com.microsoft.RotaryEmbedding(input, position_ids, cos_cache, sin_cache) }')
expected = np.array([[[5, -3.5, 3, 1.75, 1, -1.25, -1.5, -2.25]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
input = np.resize(np.frombuffer(onnx.numpy_helper.from_array(input).raw_data, f"u{input.itemsize}"), (1, 1, 8))
position_ids = np.resize(np.frombuffer(onnx.numpy_helper.from_array(position_ids).raw_data, f"u{position_ids.itemsize}"), (1, 1))
cos_cache = np.resize(np.frombuffer(onnx.numpy_helper.from_array(cos_cache).raw_data, f"u{cos_cache.itemsize}"), (7, 4))
sin_cache = np.resize(np.frombuffer(onnx.numpy_helper.from_array(sin_cache).raw_data, f"u{sin_cache.itemsize}"), (7, 4))
result = session.run_with_ort_values(None, {"input": wrap(input, 16), "position_ids": wrap(position_ids, 7), "cos_cache": wrap(cos_cache, 16), "sin_cache": wrap(sin_cache, 16)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.16, equal_nan=True)
sys.exit(0 if right else 1)
