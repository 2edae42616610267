# SoftmaxCrossEntropyLoss on onnxruntime 1.32.0: wrong values on some inputs when 'not_finite' in unusual and dtype == 'float64' and has_log_prob
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

scores = np.array([[1.949412517031046, np.nan]], "float64")
labels = np.array([1], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (double[1,2] scores, int64[1] labels) => (double output, double[?,?] log_prob) { output, log_prob = SoftmaxCrossEntropyLoss(scores, labels) }')
expected = np.array([[np.nan, np.nan]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"scores": scores, "labels": labels})[1]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
