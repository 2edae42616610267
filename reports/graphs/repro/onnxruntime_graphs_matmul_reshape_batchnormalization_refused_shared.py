# MatMul+Reshape+BatchNormalization on onnxruntime 1.32.0: refused only when the result of Reshape is also an output
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[-1.2479682, 1.5887302], [0.842791, 1.4207405]], "float32")
c1 = np.array([[-0.0072341356, 0.056379978, -0.51728356, -0.7132003, 0.19850971], [-0.36403617, 0.7015577, -0.2940137, 0.80139357, -0.69425094]], "float32")
c2 = np.array([2, 5, 1], "int64")
c3 = np.array([1.3823891, 1.5431887, -1.0660944, 1.6861442, 1.3711308], "float32")
c4 = np.array([-0.9728426, 1.3546549, 0.56044275, -1.8475697, 1.3398764], "float32")
c5 = np.array([-0.36798346, 1.9632205, -0.7042715, -1.6053188, -0.37795556], "float32")
c6 = np.array([1.4258451, 1.0666504, 1.1574694, 1.6945511, 1.246704], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[2,2] x0) => (float[?,?,?] t2, float[?,?,?] t1) {'
    '  t0 = MatMul(x0, c1)'
    '  t1 = Reshape(t0, c2)'
    '  t2 = BatchNormalization(t1, c3, c4, c5, c6)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4"), from_array(c5, "c5"), from_array(c6, "c6")])
expected = np.array([[[-1.2059364318847656], [-0.018498651683330536], [-0.31425952911376953], [3.033808946609497], [0.14534039795398712]], [[-1.1526485681533813], [-0.018464986234903336], [0.7084938883781433], [0.9279878735542297], [0.7982181906700134]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.2e-05, equal_nan=True)
sys.exit(0 if right else 1)
