# Loop on onnxruntime 1.32.0: wrong values whenever ignores_condition and state == 'tensors'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

b = np.array(1, "int64")
a = np.array(1, "int64")
M = np.array(2, "int64")
stop = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (int64 b) => (int64 outputs_0) {'
    '  outputs_0 = Loop<body=graph (int64 i, bool going, int64 x) => (bool more, int64 y) { one = Constant<value=int64 {1}>()  made = Add(i, one)  more = Less(made, stop)  own = Neg(x)  start = Constant<value=bool {1}>()  y = Loop<body=graph (int64 j, bool on, int64 v) => (bool further, int64 sum) { further = Identity(on)  sum = Add(v, a) }>(i, start, own) }>(M, , b)'
    '}')
model.graph.initializer.extend([from_array(a, "a"), from_array(M, "M"), from_array(stop, "stop")])
expected = np.array(2)
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"b": b})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
