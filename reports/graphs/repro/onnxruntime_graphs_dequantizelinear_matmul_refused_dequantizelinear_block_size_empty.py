# DequantizeLinear+MatMul on onnxruntime 1.32.0: refused only when a tensor is empty and DequantizeLinear has block_size=16
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

x0 = np.zeros((2, 0), "float32")
c1 = np.zeros((0, 6), "int4")
c2 = np.zeros((0, 6), "float32")
c3 = np.zeros((0, 6), "int4")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (float[2,0] x0) => (float[?,?] t1) {'
    '  t0 = DequantizeLinear<axis=0, block_size=16>(c1, c2, c3)'
    '  t1 = MatMul(x0, t0)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3")])
expected = np.array([[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
x0 = np.resize(np.frombuffer(onnx.numpy_helper.from_array(x0).raw_data, f"u{x0.itemsize}"), (2, 0))
result = session.run_with_ort_values(None, {"x0": wrap(x0, 1)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
