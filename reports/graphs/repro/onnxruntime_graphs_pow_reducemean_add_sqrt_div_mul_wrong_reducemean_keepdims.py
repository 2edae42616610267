# Pow+ReduceMean+Add+Sqrt+Div+Mul on onnxruntime 1.32.0: wrong values only when ReduceMean has keepdims=0
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[-0.32259127, 1.3904057, -0.5740555, 0.8129142], [-0.49769014, 0.68817645, 1.6641254, 0.90758586], [-1.5364584, 0.65316373, -1.5548064, 1.9223098], [-0.9115468, -0.9293239, -0.6380835, 1.8948507]]], "float32")
c1 = np.array(2, "float32")
c2 = np.array([-1], "int64")
c3 = np.array(0.125, "float32")
c4 = np.array([0.6147444, -1.1508427, -1.292285, -0.4879236], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,4,4] x0) => (float[?,?,?] t5) {'
    '  t0 = Pow(x0, c1)'
    '  t1 = ReduceMean<keepdims=0>(t0, c2)'
    '  t2 = Add(t1, c3)'
    '  t3 = Sqrt(t2)'
    '  t4 = Div(x0, t3)'
    '  t5 = Mul(t4, c4)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2"), from_array(c3, "c3"), from_array(c4, "c4")])
expected = np.array([[[-0.2111707329750061, -1.4585474729537964, 0.4839245676994324, -0.3187902867794037], [-0.32579177618026733, -0.7219029664993286, -1.4028456211090088, -0.35591647028923035], [-1.0057774782180786, -0.685174286365509, 1.3106904029846191, -0.7538478970527649], [-0.5967055559158325, 0.9748687744140625, 0.5378997325897217, -0.743079662322998]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.1e-05, equal_nan=True)
sys.exit(0 if right else 1)
