# AveragePool on onnxruntime 1.32.0: refused whenever opset == 11 and negative_total_pad
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[1, 2]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,2] X) => (float[?,?,?] Y) { Y = AveragePool<auto_pad="SAME_LOWER", kernel_shape=[1], strides=[2]>(X) }')
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'negative_same_pad=clamped': (np.array([[[1]]]), 3.1e-07),
    'negative_same_pad=cropped': (np.array([[[2]]]), 6.1e-07),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
