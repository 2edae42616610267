# Cast on onnxruntime 1.32.0: wrong values on some inputs when 'not_finite' in unusual and dtype in ['bfloat16', 'float16', 'uint16'] and large_values
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

input = np.array([[63642, 46378, 61227], [58526, 8445, 16028]], "uint16")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (uint16[2,3] input) => (float8e5m2[?,?] output) { output = Cast<saturate=0, to=19>(input) }')
expected = np.array([[np.inf, 49152, 57344], [57344, 8192, 16384]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
input = np.resize(np.frombuffer(onnx.numpy_helper.from_array(input).raw_data, f"u{input.itemsize}"), (2, 3))
result = session.run_with_ort_values(None, {"input": wrap(input, 4)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e5m2" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
