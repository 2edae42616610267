# Split on onnx-reference 1.24.0: accepts an invalid node: invalid == 'parts_fill_axis'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.reference import ReferenceEvaluator

input = np.array([1, 2, 3, 4], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[4] input) => (float[?] outputs_0, float[?] outputs_1, float[?] outputs_2) { outputs_0, outputs_1, outputs_2 = Split<split=[2, 2, 1]>(input) }')
print('expected: an error, as the node breaks parts_fill_axis', flush=True)
try:
    actual = np.asarray(ReferenceEvaluator(model).run(None, {"input": input})[0])
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
