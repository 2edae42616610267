# CastLike on onnxruntime 1.32.0: wrong values on some inputs when 'float8' in unusual and round_mode != 'up'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

input = np.array([1, 3], "float32")
target_type = np.array([1.5777218104420236e-30], "float8_e8m0fnu")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (float[2] input) => (float8e8m0[?] output) { output = CastLike<round_mode="down">(input, target_type) }')
model.graph.initializer.extend([from_array(target_type, "target_type")])
expected = np.array([1, 2])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
input = np.resize(np.frombuffer(onnx.numpy_helper.from_array(input).raw_data, f"u{input.itemsize}"), (2,))
result = session.run_with_ort_values(None, {"input": wrap(input, 1)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e8m0fnu" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
