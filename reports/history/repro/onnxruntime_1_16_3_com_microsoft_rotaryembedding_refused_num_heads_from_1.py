# com.microsoft.RotaryEmbedding on onnxruntime==1.16.3 1.16.3: refused whenever num_heads >= 1
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[[1, 2]]], "float32")
position_ids = np.array([0], "int64")
cos_cache = np.array([[1]], "float32")
sin_cache = np.array([[1]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,1,2] input, int64[1] position_ids) => (float[?,?,?] output) { output = com.microsoft.RotaryEmbedding<num_heads=1, rotary_embedding_dim=2>(input, position_ids, cos_cache, sin_cache) }')
model.graph.initializer.extend([from_array(cos_cache, "cos_cache"), from_array(sin_cache, "sin_cache")])
expected = np.array([[[-1, 3]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input, "position_ids": position_ids})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.5e-06, equal_nan=True)
sys.exit(0 if right else 1)
