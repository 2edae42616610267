# Resize on onnxruntime 1.32.0: refused as a single node
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[-0.36395043, -1.6987815], [1.8319385, -0.32104093]]], [[[-1.2611512, -1.8754852], [1.6592909, -0.27993244]]]], "float32")
c1 = np.array([1, 2, 6, 8], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[2,1,2,2] x0) => (float[?,?,?,?] t0) { t0 = Resize<coordinate_transformation_mode="pytorch_half_pixel", exclude_outside=1, mode="linear">(x0, , , c1) }')
model.graph.initializer.extend([from_array(c1, "c1")])
expected = np.array([[[[-0.3639504313, -0.3639504313, -0.5308043137, -0.8645120785, -1.198219843, -1.531927608, -1.69878149, -1.69878149], [-0.3639504313, -0.3639504313, -0.5308043137, -0.8645120785, -1.198219843, -1.531927608, -1.69878149, -1.69878149], [0.3680125475, 0.3680125475, 0.1670691495, -0.2348176464, -0.6367044424, -1.038591238, -1.239534636, -1.239534636], [1.099975526, 1.099975526, 0.8649426127, 0.3948767856, -0.07518904159, -0.5452548688, -0.7802877824, -0.7802877824], [1.831938505, 1.831938505, 1.562816076, 1.024571218, 0.4863263592, -0.05191849917, -0.3210409284, -0.3210409284], [1.831938505, 1.831938505, 1.562816076, 1.024571218, 0.4863263592, -0.05191849917, -0.3210409284, -0.3210409284]], [[-0.3639504313, -0.3639504313, -0.5308043137, -0.8645120785, -1.198219843, -1.531927608, -1.69878149, -1.69878149], [-0.3639504313, -0.3639504313, -0.5308043137, -0.8645120785, -1.198219843, -1.531927608, -1.69878149, -1.69878149], [0.3680125475, 0.3680125475, 0.1670691495, -0.2348176464, -0.6367044424, -1.038591238, -1.239534636, -1.239534636], [1.099975526, 1.099975526, 0.8649426127, 0.3948767856, -0.07518904159, -0.5452548688, -0.7802877824, -0.7802877824], [1.831938505, 1.831938505, 1.562816076, 1.024571218, 0.4863263592, -0.05191849917, -0.3210409284, -0.3210409284], [1.831938505, 1.831938505, 1.562816076, 1.024571218, 0.4863263592, -0.05191849917, -0.3210409284, -0.3210409284]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=8e-06, equal_nan=True)
sys.exit(0 if right else 1)
