# ReduceL2 on onnxruntime==1.24.4 1.24.4: wrong values whenever 'large_integers' in unusual and dtype == 'int32'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.array([-65537, 16777216, 32769], "int32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (int32[3] data) => (int32[?] reduced) { reduced = ReduceL2(data) }')
expected = np.array([16777376.01])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.994904553, equal_nan=True)
sys.exit(0 if right else 1)
