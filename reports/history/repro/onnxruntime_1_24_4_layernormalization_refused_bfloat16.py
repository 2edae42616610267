# LayerNormalization on onnxruntime==1.24.4 1.24.4: refused whenever dtype == 'bfloat16'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

X = np.array([[2, -2], [2, 2]], "bfloat16")
Scale = np.array([-1, 3], "bfloat16")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (bfloat16[2,2] X) => (bfloat16[?,?] Y) { Y = LayerNormalization<axis=0>(X, Scale) }')
model.graph.initializer.extend([from_array(Scale, "Scale")])
expected = np.array([[-0.5773493069, -5.196143762], [-0.5773493069, 1.732047921]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
X = np.resize(np.frombuffer(onnx.numpy_helper.from_array(X).raw_data, f"u{X.itemsize}"), (2, 2))
result = session.run_with_ort_values(None, {"X": wrap(X, 16)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=1.5, equal_nan=True)
sys.exit(0 if right else 1)
