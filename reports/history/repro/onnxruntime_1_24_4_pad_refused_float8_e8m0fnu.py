# Pad on onnxruntime==1.24.4 1.24.4: refused whenever dtype == 'float8_e8m0fnu'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

data = np.array([2.5849394142282115e-26], "float8_e8m0fnu")
pads = np.array([0, 0], "int64")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (float8e8m0[1] data) => (float8e8m0[?] output) { output = Pad<mode="reflect">(data, pads) }')
model.graph.initializer.extend([from_array(pads, "pads")])
expected = np.array([2.5849394142282115e-26])
print("expected:", expected.tolist(), flush=True)
session = onnxruntime.InferenceSession(model.SerializeToString(), providers=['CPUExecutionProvider'])
y = session.run_with_ort_values(None, {"data": onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type(data.view(f"u{data.itemsize}"), 24)})[0]
raw = ctypes.string_at(y.data_ptr(), y.tensor_size_in_bytes())
actual = np.frombuffer(raw, onnx.helper.tensor_dtype_to_np_dtype(y.element_type())).reshape(y.shape())
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float8_e8m0fnu" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected, equal_nan=True)
sys.exit(0 if right else 1)
