# QLinearConv on onnxruntime==1.24.4 1.24.4: accepts an invalid node: invalid == 'pads_not_negative'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x = np.array([[[[1, 2]]]], "int8")
x_scale = np.array(0.4, "float32")
x_zero_point = np.array(0, "int8")
w = np.array([[[[1]]]], "int8")
w_scale = np.array([0.15], "float32")
w_zero_point = np.array([0], "int8")
y_scale = np.array(1.6, "float32")
y_zero_point = np.array(0, "int8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int8[1,1,1,2] x) => (int8[?,?,?,?] y) { y = QLinearConv<pads=[0, -1, 0, 0]>(x, x_scale, x_zero_point, w, w_scale, w_zero_point, y_scale, y_zero_point) }')
model.graph.initializer.extend([from_array(x_scale, "x_scale"), from_array(x_zero_point, "x_zero_point"), from_array(w, "w"), from_array(w_scale, "w_scale"), from_array(w_zero_point, "w_zero_point"), from_array(y_scale, "y_scale"), from_array(y_zero_point, "y_zero_point")])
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
