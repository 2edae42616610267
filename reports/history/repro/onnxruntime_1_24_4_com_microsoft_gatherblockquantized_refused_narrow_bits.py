# com.microsoft.GatherBlockQuantized on onnxruntime==1.24.4 1.24.4: refused whenever 'narrow_bits' in unusual
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

data = np.array([[-3, 3, -1, 1.5, -3, -3, -0.0, 0, 2, -0.0, 4, 4, -1.5, -6, -1, 2, 3, -1.5, 1.5, -0.0, -2, 0.5, 2, -6, 2, 3, 2, 4, 0, 0, -0.0, 0.5, -0.5, -2, 1.5, -3, -4, -0.0, -4, -3, -1.5, -2, -0.0, 1.5, -1, -0.0, -2, -4, 6, 4, 3, 3, 4, -1.5, -3, -0.0, 6, 0, 2, -4, 2, 6, 4, 3, 0, -1.5, -1, -3, -0.5, -0.0, -1.5, 1.5, 2, 0.5, 1.5, 0, -0.5, 0, -0.5, -1, 1, 6, -2, -6, 1.5, 0.5, -0.0, -1.5, -3, -0.5, 0, -1, 2, 0, -1, 4, 6, -1.5, -0.5, 0, -1, 0.5, -1, 1, -3, -4, -0.5, 4, 1.5, 0, 1.5, -1, -0.0, -6, -0.5, -2, 4, -2, 0.5, -1.5, 0.5, 0, 3, -6, 2, 2, -1, -0.0, -1, -6, -0.0, 6, 4, -1, 2, -0.0, 6, -0.0, 1, -4, -1.5, 6, 4, -3, 3, -1.5, -1, -1.5, 2, 1.5, -0.0, -2, -1, 0, 2, -0.5, -0.0, -0.0, -1.5, -2], [0.5, -1.5, 1.5, -2, -6, -1.5, -6, -3, 1, -3, -2, 2, -1.5, 4, -6, -2, -1.5, -3, -1.5, 0.5, -0.0, 4, -0.0, -6, -0.0, -2, 6, 1, -2, 2, -6, 1.5, 0.5, -0.0, -1, 1.5, 3, 2, 3, 2, -4, -0.5, -4, -1, 2, 2, -0.0, 0, 2, -4, 0, 4, 4, -2, 3, 2, -6, 1, 0.5, -2, 1, 1.5, 2, -3, -1, 4, 1, 3, 2, -0.5, 6, -3, -2, 2, -6, -0.0, 3, -1.5, -1.5, -0.5, -4, -0.5, 0.5, -6, 1.5, -1.5, 0, 1, -3, 1, -6, -0.0, 3, 0.5, -0.5, 1.5, -1.5, -1.5, 0.5, -1.5, -6, 2, -0.0, -3, 3, 1.5, -6, -4, 0, 3, 2, -3, -6, -1, -1, -0.0, 2, 2, -3, 1, -1, -0.0, 6, 1, 0.5, 1.5, 0.5, -2, -4, -0.0, 2, -0.5, 0.5, -3, 0, -1, -6, 0, -4, 0, -2, 4, 0, -2, -4, -3, -2, -0.0, -3, 2, 2, 3, -0.0, 1.5, -2, -3, 1, -3, 0, 1], [1.5, -0.0, 0.5, -6, 1, -2, 3, 0, 6, -0.5, -3, -0.0, 3, 2, 2, -1, 1, -0.5, -3, 4, 0, -3, -6, 6, -0.5, 2, 4, -4, 4, -0.0, 0, -4, 1, -0.5, 1.5, -1, 4, 2, -0.0, -2, -6, 0.5, 1, -1.5, -0.5, 0.5, 0.5, 6, 4, 2, 2, 2, 4, 3, 2, 1.5, 2, 3, -4, -0.5, 4, -2, 0.5, -4, -4, 1.5, 1.5, -2, 1, 0, -3, -0.5, 3, 0, 1, 1, 2, -0.5, -4, 2, 2, -0.0, 4, -2, 2, 0.5, 2, 1.5, -4, 4, 3, 1, 1.5, 4, -4, 4, 4, -1, -6, -2, 0.5, 0, 0, 1.5, 3, -3, -1.5, -0.0, 6, 1, -2, 1, 2, 0, -1, -0.5, -0.0, -6, 6, 1, 0, -0.0, -1, -0.5, -4, 1, -0.5, 6, 0, -1.5, 3, -2, 1, -2, -1.5, -3, 0, -0.0, -1, 2, -4, -0.0, 1, 1.5, 6, 6, -1.5, 4, -0.0, 4, 0, -3, -0.5, 1.5, -2, -1.5, 0, -6, -1, -1], [-3, 3, 0, 1.5, 0.5, -3, 3, -0.0, 2, 0, 0, -2, 0, -1, 0, -1, -1.5, -3, -0.0, 1, 1.5, -1.5, 4, 4, 6, -1, -0.5, 2, 6, 1, -0.5, 1, -4, -6, 0, -4, 0, 4, -1, 1.5, -3, -6, -1, -0.5, -3, 3, 2, 0, -1, 6, 2, 1, -0.5, -4, -3, -6, -0.5, -0.5, -2, -0.5, -4, -2, 0.5, 4, 6, -1.5, 2, 0, 6, -0.0, 2, -6, 4, -1.5, -0.0, -1, 6, 1.5, 3, 2, -1, 1, -6, -1, -1.5, 1, 1, 0.5, -2, 0.5, -0.0, -0.5, 1, -0.0, -2, 0.5, -1.5, 3, -1, -1.5, -2, -4, 1.5, -0.0, 0.5, -0.5, 1.5, -6, -1.5, -1.5, 6, 4, 3, 3, -1.5, 0, -2, -4, -1, -0.0, -0.0, 1, -0.0, -2, 3, 0, -2, -3, 2, 0.5, -0.0, -1.5, -0.5, -1, 3, 3, 3, 4, 2, -2, 1.5, -2, -6, -0.0, -3, 0, 0.5, 3, -2, -3, -1, -0.5, 1.5, 2, 1, -2, -2, -1.5, 0.5, 4], [-1.5, 6, 4, -1.5, -1.5, 3, 1.5, 4, -0.5, 1.5, -3, -4, 1, -6, -4, 4, -0.5, 4, -0.0, 4, -1, -0.5, -6, -2, -0.5, -1, 6, 1.5, 0, -2, -4, 1, 3, -2, -0.0, -0.0, -0.0, 3, 4, 0.5, -0.5, -4, 0, 3, -0.0, -2, 1.5, -0.0, -0.0, 0.5, 4, 0.5, -6, -1, 1.5, 2, 1.5, 4, 6, 1.5, -4, -1.5, -1.5, -0.0, -1, 4, -3, -0.0, -0.5, 1, -0.0, 2, -1, 0.5, -0.0, 1, 1.5, 0.5, -1.5, -1.5, -6, -4, 0.5, -2, 1, 1, 1, 1, -1, -1, 3, 3, -3, 4, -2, 6, -2, -0.0, -1.5, 2, -0.0, -4, -1, 0.5, -0.5, -4, 4, -2, -1, 2, 1.5, -1.5, -3, 6, 1, -1, -1, -1, -4, 1.5, 0, -4, -1.5, -1, -1, 0, 1, 1, -6, 4, 3, 3, 1.5, -0.0, -0.5, 0.5, -3, 1, 6, 3, 2, -1, -2, -0.0, 6, 1.5, -1, 0.5, -0.0, 1.5, -6, -2, -4, -2, -1, -3, 1, 1, -2, 1]], "float4_e2m1fn")
indices = np.zeros((0,), "int64")
scales = np.array([[0.25, -0.75]], "float32")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23, "com.microsoft" : 1]>'
    'case (int64[0] indices) => (float[?,?] output) { output = com.microsoft.GatherBlockQuantized(data, indices, scales) }')
model.graph.initializer.extend([from_array(data, "data"), from_array(scales, "scales")])
expected = np.zeros((0, 160))
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
indices = np.resize(np.frombuffer(onnx.numpy_helper.from_array(indices).raw_data, f"u{indices.itemsize}"), (0,))
result = session.run_with_ort_values(None, {"indices": wrap(indices, 7)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
