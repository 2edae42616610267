# QuantizeLinear on onnxruntime==1.16.3 1.16.3: wrong values on some inputs when 'float8' in unusual and saturate and code_dtype == 'float8_e4m3fnuz' and ties
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

x = np.array([[0.00061035156, -0.14111328, -0.375, 4944, 56.90625], [0.00037002563, -0.0017089844, 0.026000977, -0.00035715103, -1.5], [0.010871887, 8550, -0.00038146973, 82944, -0.001953125]], "float32")
y_scale = np.array(1, "float32")
y_zero_point = np.array(0, "float8_e4m3fnuz")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[3,5] x) => (float8e4m3fnuz[?,?] y) { y = QuantizeLinear(x, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([[0.0009765625, -0.140625, -0.375, 240, 56], [0, -0.001953125, 0.025390625, 0, -1.5], [0.0107421875, 240, 0, 240, -0.001953125]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
x = np.resize(np.frombuffer(onnx.numpy_helper.from_array(x).raw_data, f"u{x.itemsize}"), (3, 5))
result = session.run_with_ort_values(None, {"x": wrap(x, 1)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e4m3fnuz" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
