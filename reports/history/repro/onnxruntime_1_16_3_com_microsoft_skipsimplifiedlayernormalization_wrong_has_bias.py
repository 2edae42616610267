# com.microsoft.SkipSimplifiedLayerNormalization on onnxruntime==1.16.3 1.16.3: wrong values whenever has_bias
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[[1.0076296]], [[-0.64299667]]], "float32")
skip = np.array([[-0.52483934]], "float32")
gamma = np.array([1.4764092], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[2,1,1] input, float[1,1] skip, float[1] gamma) => (float[?,?,?] output) { output = com.microsoft.SkipSimplifiedLayerNormalization<epsilon=9.999999960041972e-13>(input, skip, gamma, gamma) }')
expected = np.array([[[1.476409197]], [[1.476409197]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input, "skip": skip, "gamma": gamma})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.3e-05, equal_nan=True)
sys.exit(0 if right else 1)
