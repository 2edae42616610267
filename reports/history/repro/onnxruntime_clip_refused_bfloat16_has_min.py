# Clip on onnxruntime 1.32.0: refused whenever dtype == 'bfloat16' and has_min
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

input = np.array(1, "bfloat16")
min = np.array(0, "bfloat16")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (bfloat16 input) => (bfloat16 output) { output = Clip(input, min) }')
model.graph.initializer.extend([from_array(min, "min")])
expected = np.array(1)
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
input = np.resize(np.frombuffer(onnx.numpy_helper.from_array(input).raw_data, f"u{input.itemsize}"), ())
result = session.run_with_ort_values(None, {"input": wrap(input, 16)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
