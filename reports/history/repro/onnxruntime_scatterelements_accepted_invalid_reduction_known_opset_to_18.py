# ScatterElements on onnxruntime 1.32.0: accepts an invalid node: invalid == 'reduction_known' and opset <= 18
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.array([1], "float32")
indices = np.array([0], "int64")
updates = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 16]>'
    'case (float[1] data, float[1] updates) => (float[?] output) { output = ScatterElements<reduction="sum">(data, indices, updates) }')
model.graph.initializer.extend([from_array(indices, "indices")])
print('expected: an error, as the node breaks reduction_known', flush=True)
try:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
    actual = session.run(None, {"data": data, "updates": updates})[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
