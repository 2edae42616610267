# Cast on onnxruntime 1.32.0: wrong values whenever dtype == 'float16' and to in ['float8_e4m3fn', 'float8_e5m2'] and not saturate and finite
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

input = np.array([[480, 240.5, 41.28, 192, 0.0966, 666, -2.312, -24]], "float16")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float16[1,8] input) => (float8e4m3fn[?,?] output) { output = Cast<saturate=0, to=17>(input) }')
expected = np.array([[[np.nan, 240, 40, 192, 0.09375, np.nan, -2.25, -24]], [[np.nan, 240, 40, 192, 0.09375, np.nan, -2.25, -24]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
input = np.resize(np.frombuffer(onnx.numpy_helper.from_array(input).raw_data, f"u{input.itemsize}"), (1, 8))
result = session.run_with_ort_values(None, {"input": wrap(input, 10)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e4m3fn" and actual.shape == expected.shape[1:] and (np.isclose(actual.astype(float), expected, 0, np.minimum(0, 1e300), True) | np.isinf(0)).any(0).all()
sys.exit(0 if right else 1)
