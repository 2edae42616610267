# Conv+Resize on onnxruntime 1.32.0: wrong shape only when Resize has mode="linear"
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[[-1.1942291, 1.4381824], [-1.3149287, -0.41879618]], [[1.2639915, 0.7510425], [0.98397714, 0.3271598]]]], "float32")
c1 = np.array([[[[-0.12990083, -0.5132856], [-0.9916793, 0.19881396]], [[0.34300086, 0.48060226], [0.5343401, 0.6254016]]], [[[0.006834386, -0.47594753], [0.2013214, -0.33252192]], [[-0.74455065, -0.76011467], [0.9945718, -0.63976973]]], [[[-0.842118, 0.8043202], [0.22439118, 0.20591512]], [[0.5970904, -0.65501165], [0.65876853, 0.5689357]]], [[[0.7938952, 0.4646941], [-0.43801287, -0.13096586]], [[-0.92732555, 0.5957252], [-0.31128025, -0.2713197]]], [[[0.26478335, 0.6149511], [-0.94916254, -0.37373722]], [[-0.30255187, -0.60321707], [0.93489087, 0.58797044]]]], "float32")
c2 = np.array([1, 1, 2, 3], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2,2] x0) => (float[?,?,?,?] t1) {'
    '  t0 = Conv(x0, c1)'
    '  t1 = Resize<axes=[0, 1, 3, 2], mode="linear">(t0, , c2)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2")])
expected = np.array([[[[2.162545680999756, 2.162545680999756], [2.162545680999756, 2.162545680999756], [2.162545680999756, 2.162545680999756]], [[-1.560780644416809, -1.560780644416809], [-1.560780644416809, -1.560780644416809], [-1.560780644416809, -1.560780644416809]], [[2.878267765045166, 2.878267765045166], [2.878267765045166, 2.878267765045166], [2.878267765045166, 2.878267765045166]], [[-0.76874840259552, -0.76874840259552], [-0.76874840259552, -0.76874840259552], [-0.76874840259552, -0.76874840259552]], [[2.2496073246002197, 2.2496073246002197], [2.2496073246002197, 2.2496073246002197], [2.2496073246002197, 2.2496073246002197]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.7e-05, equal_nan=True)
sys.exit(0 if right else 1)
