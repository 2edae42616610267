# QuantizeLinear on onnxruntime==1.16.3 1.16.3: wrong values on some inputs when 'not_finite' in unusual and ties
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

x = np.array([[0.005962372, 1792, 0.8125, 768, 0.09082031, -5782, -10752, -896, -161920, -0.54296875, -0.75, 160, -0.00026893616, 14, -223648, -0.0068359375, 37.5, -0.056152344], [4096, 0.484375, -0.015625, 8, 229376, -128, 1.5, 27.382812, 0.032470703, 98304, 4608, 6656, 14.796875, -0.013671875, 0.0014572144, -5.359375, 143, -1536], [0.05444336, -1345, 450560, 0.2607422, -1024, 22512, -9.953125, 146.6875, 0.011276245, -0.08984375, 28448, -442368, 0.25, 106112, -0.015625, 0.0035438538, -0.0029296875, -0.0095825195]], "float32")
y_scale = np.array(1, "float32")
y_zero_point = np.array(0, "float8_e4m3fnuz")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (float[3,18] x) => (float8e4m3fnuz[?,?] y) { y = QuantizeLinear<saturate=0>(x, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
expected = np.array([[0.005859375, np.nan, 0.8125, np.nan, 0.09375, np.nan, np.nan, np.nan, np.nan, -0.5625, -0.75, 160, 0, 14, np.nan, -0.0068359375, 36, -0.0546875], [np.nan, 0.5, -0.015625, 8, np.nan, -128, 1.5, 28, 0.03125, np.nan, np.nan, np.nan, 15, -0.013671875, 0.0009765625, -5.5, 144, np.nan], [0.0546875, np.nan, np.nan, 0.25, np.nan, np.nan, -10, 144, 0.01171875, -0.09375, np.nan, np.nan, 0.25, np.nan, -0.015625, 0.00390625, -0.0029296875, -0.009765625]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
x = np.resize(np.frombuffer(onnx.numpy_helper.from_array(x).raw_data, f"u{x.itemsize}"), (3, 18))
result = session.run_with_ort_values(None, {"x": wrap(x, 1)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e4m3fnuz" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
