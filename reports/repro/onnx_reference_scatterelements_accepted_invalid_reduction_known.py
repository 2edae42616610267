# ScatterElements on onnx-reference 1.24.0: accepts an invalid node: invalid == 'reduction_known'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

data = np.array([1], "float32")
indices = np.array([0], "int64")
updates = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 16]>'
    'case (float[1] data, float[1] updates) => (float[?] output) { output = ScatterElements<reduction="sum">(data, indices, updates) }')
model.graph.initializer.extend([from_array(indices, "indices")])
print('expected: an error, as the node breaks reduction_known', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"data": data, "updates": updates})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
