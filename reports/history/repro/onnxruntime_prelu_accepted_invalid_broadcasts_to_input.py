# PRelu on onnxruntime 1.32.0: accepts an invalid node: invalid == 'broadcasts_to_input'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[1, 2, 3]], "float32")
slope = np.array([[1, 2, 3], [4, 5, 6]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,3] X) => (float[?,?] Y) { Y = PRelu(X, slope) }')
model.graph.initializer.extend([from_array(slope, "slope")])
print('expected: an error, as the node breaks broadcasts_to_input', flush=True)
try:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
    actual = session.run(None, {"X": X})[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
