# CastLike on onnxruntime==1.16.3 1.16.3: wrong values on some inputs when 'float8' in unusual
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

input = np.array([np.inf], "float32")
target_type = np.array([-96], "float8_e5m2")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[1] input) => (float8e5m2[?] output) { output = CastLike<saturate=0>(input, target_type) }')
model.graph.initializer.extend([from_array(target_type, "target_type")])
expected = np.array([np.inf])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
input = np.resize(np.frombuffer(onnx.numpy_helper.from_array(input).raw_data, f"u{input.itemsize}"), (1,))
result = session.run_with_ort_values(None, {"input": wrap(input, 1)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e5m2" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
