# DequantizeLinear+QuantizeLinear on onnxruntime 1.32.0: refused only when the data are uint4
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

x0 = np.array([[[10, 14], [13, 2]]], "uint4")
c1 = np.array(0.0151, "float32")
c2 = np.array(0, "uint4")
c3 = np.array(0.0151, "float32")
c4 = np.array(0, "uint4")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (uint4[1,2,2] x0) => (uint4[?,?,?] t1) {'
    '  t0 = DequantizeLinear(x0, c1, c2)'
    '  t1 = QuantizeLinear(t0, c3, c4)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4")])
expected = np.array([[[10, 14], [13, 2]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
x0 = np.resize(np.frombuffer(onnx.numpy_helper.from_array(x0).raw_data, f"u{x0.itemsize}"), (1, 2, 2))
result = session.run_with_ort_values(None, {"x0": wrap(x0, 21)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint4" and actual.shape == expected.shape and np.array_equal(actual.astype(float), expected)
sys.exit(0 if right else 1)
