# DequantizeLinear+MaxPool on onnxruntime 1.32.0: refused only when the data are uint4
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

x0 = np.array([[[[2, 9], [4, 12]], [[13, 9], [2, 13]]]], "uint4")
c1 = np.array(0.0151, "float32")
c2 = np.array(1, "uint4")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21]>'
    'case (uint4[1,2,2,2] x0) => (float[?,?,?,?] t1) {'
    '  t0 = DequantizeLinear(x0, c1, c2)'
    '  t1 = MaxPool<kernel_shape=[2, 2]>(t0)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2")])
expected = np.array([[[[0.16610001027584076]], [[0.18119999766349792]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
x0 = np.resize(np.frombuffer(onnx.numpy_helper.from_array(x0).raw_data, f"u{x0.itemsize}"), (1, 2, 2, 2))
result = session.run_with_ort_values(None, {"x0": wrap(x0, 21)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.7e-07, equal_nan=True)
sys.exit(0 if right else 1)
