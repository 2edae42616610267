# SoftmaxCrossEntropyLoss on onnxruntime 1.32.0: accepts an invalid node: invalid == 'reduction_known'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

scores = np.array([[1]], "float32")
labels = np.array([0], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[1,1] scores, int64[1] labels) => (float[?,?] output) { output = SoftmaxCrossEntropyLoss<reduction="average">(scores, labels) }')
print('expected: an error, as the node breaks reduction_known', flush=True)
try:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
    actual = session.run(None, {"scores": scores, "labels": labels})[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
