# ConvInteger on onnxruntime==1.24.4 1.24.4: accepts an invalid node: invalid == 'pads_not_negative'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x = np.array([[[[1, 2]]]], "uint8")
w = np.array([[[[1]]]], "uint8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[1,1,1,2] x) => (int32[?,?,?,?] y) { y = ConvInteger<pads=[0, -1, 0, 0]>(x, w) }')
model.graph.initializer.extend([from_array(w, "w")])
print('expected: an error, as the node breaks pads_not_negative', flush=True)
try:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
    actual = session.run(None, {"x": x})[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
