# ReduceLogSumExp on onnxruntime==1.20.1 1.20.1: wrong shape whenever dtype == 'bfloat16' and reduced_axes == 0
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

data = np.array([3, 3], "bfloat16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (bfloat16[2] data) => (bfloat16[?] reduced) { reduced = ReduceLogSumExp<noop_with_empty_axes=1>(data) }')
expected = np.array([3, 3])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
data = np.resize(np.frombuffer(onnx.numpy_helper.from_array(data).raw_data, f"u{data.itemsize}"), (2,))
result = session.run_with_ort_values(None, {"data": wrap(data, 16)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.16, equal_nan=True)
sys.exit(0 if right else 1)
