# Attention on onnxruntime==1.24.4 1.24.4: refused on some inputs when grouped and mask_rank in [3, 4]
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

Q = np.array([[[[0.22833237]], [[-0.7839229]]]], "float32")
K = np.array([[[[0.3426386], [-0.5250049]]]], "float32")
V = np.array([[[[-0.27833712], [1.9791368]]]], "float32")
attn_mask = np.array([[[[True, True]], [[True, False]]]], "bool")
model = onnx.parser.parse_model('<ir_version: 12, opset_import: ["" : 24]>'
    'case (float[1,2,1,1] Q, float[1,1,2,1] K, float[1,1,2,1] V, bool[1,2,1,2] attn_mask) => (float[?,?,?,?] Y) { Y = Attention(Q, K, V, attn_mask) }')
expected = np.array([[[[0.7389564434]], [[-0.278337121]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"Q": Q, "K": K, "V": V, "attn_mask": attn_mask})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3e-06, equal_nan=True)
sys.exit(0 if right else 1)
