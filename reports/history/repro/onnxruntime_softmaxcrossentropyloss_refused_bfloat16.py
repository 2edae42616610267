# SoftmaxCrossEntropyLoss on onnxruntime 1.32.0: refused whenever dtype == 'bfloat16'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import ctypes, onnxruntime

scores = np.array([[2]], "bfloat16")
labels = np.array([0], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (bfloat16[1,1] scores, int64[1] labels) => (bfloat16 output) { output = SoftmaxCrossEntropyLoss(scores, labels) }')
expected = np.array(0)
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
# NumPy lacks these types, so they travel as ONNX's raw bytes.
wrap = onnxruntime.OrtValue.ortvalue_from_numpy_with_onnx_type
scores = np.resize(np.frombuffer(onnx.numpy_helper.from_array(scores).raw_data, f"u{scores.itemsize}"), (1, 1))
labels = np.resize(np.frombuffer(onnx.numpy_helper.from_array(labels).raw_data, f"u{labels.itemsize}"), (1,))
result = session.run_with_ort_values(None, {"scores": wrap(scores, 16), "labels": wrap(labels, 7)})[0]
raw = ctypes.string_at(result.data_ptr(), result.tensor_size_in_bytes())
actual = onnx.numpy_helper.to_array(onnx.TensorProto(dims=result.shape(), data_type=result.element_type(), raw_data=raw))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "bfloat16" and actual.shape == expected.shape and np.allclose(actual.astype(float), expected, rtol=0, atol=0.15, equal_nan=True)
sys.exit(0 if right else 1)
