# com.microsoft.RotaryEmbedding on onnxruntime==1.16.3 1.16.3: refused whenever rank == 4
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[[[1, 2, 3, 4, 5, 6, 7, 8]]]], "float32")
position_ids = np.array([[2]], "int64")
cos_cache = np.array([[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19, 20], [21, 22, 23, 24], [25, 26, 27, 28]], "float32")
sin_cache = np.array([[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 14, 15, 16], [17, 18, 19, 20], [21, 22, 23, 24], [25, 26, 27, 28]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[1,1,1,8] input, int64[1,1] position_ids, float[7,4] cos_cache, float[7,4] sin_cache) => (float[?,?,?,?] output) { output = com.microsoft.RotaryEmbedding(input, position_ids, cos_cache, sin_cache) }')
expected = np.array([[[[-36, -40, -44, -48, 54, 80, 110, 144]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input, "position_ids": position_ids, "cos_cache": cos_cache, "sin_cache": sin_cache})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=7e-05, equal_nan=True)
sys.exit(0 if right else 1)
