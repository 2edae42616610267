# If on onnxruntime==1.16.3 1.16.3: accepts an invalid node: invalid == 'condition_single' and opset <= 19
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

cond = np.array([True, True], "bool")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case () => (float[?] outputs_0) {'
    '  outputs_0 = If<else_branch=graph () => (float[2] y) { y = Constant<value=float[2] {2.0, -2.0}>() }, then_branch=graph () => (float[2] y) { y = Constant<value=float[2] {1.0, -1.0}>() }>(cond)'
    '}')
model.graph.initializer.extend([from_array(cond, "cond")])
print('expected: an error, as the node breaks condition_single', flush=True)
try:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
    actual = session.run(None, {})[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
