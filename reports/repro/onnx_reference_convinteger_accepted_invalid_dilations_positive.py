# ConvInteger on onnx-reference 1.24.0: accepts an invalid node: invalid == 'dilations_positive'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

x = np.array([[[[1]]]], "uint8")
w = np.array([[[[1]]]], "uint8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[1,1,1,1] x) => (int32[?,?,?,?] y) { y = ConvInteger<dilations=[0, 1]>(x, w) }')
model.graph.initializer.extend([from_array(w, "w")])
print('expected: an error, as the node breaks dilations_positive', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"x": x})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
