# Loop on onnxruntime 1.32.0: refused whenever ignores_condition and state == 'sequence'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

table = np.array([1, 2, 3], "float32")
M = np.array(2, "int64")
stop = np.array(1, "int64")
at_0 = np.array(0, "int64")
at_1 = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case () => (int64 outputs_0_length, float outputs_0_at_0, float outputs_0_at_1) {'
    '  list = SequenceEmpty<dtype=1>()'
    '  outputs_0 = Loop<body=graph (int64 i, bool going, seq(float) x) => (bool more, seq(float) y) { one = Constant<value=int64 {1}>()  made = Add(i, one)  more = Less(made, stop)  row = Gather(table, i)  y = SequenceInsert(x, row) }>(M, , list)'
    '  outputs_0_length = SequenceLength(outputs_0)'
    '  outputs_0_at_0 = SequenceAt(outputs_0, at_0)'
    '  outputs_0_at_1 = SequenceAt(outputs_0, at_1)'
    '}')
model.graph.initializer.extend([from_array(table, "table"), from_array(M, "M"), from_array(stop, "stop"), from_array(at_0, "at_0"), from_array(at_1, "at_1")])
expected = np.array(2)
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
