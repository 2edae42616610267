# MaxPool on onnxruntime 1.32.0: wrong shape as a single node
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[-1.3763599, 1.5015117], [-1.5905608, 0.61893505]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[1,2,2] x0) => (float[?,?,?] t0) { t0 = MaxPool<auto_pad="SAME_LOWER", dilations=[2], kernel_shape=[3]>(x0) }')
expected = np.array([[[-1.3763599395751953, 1.5015116930007935], [-1.590560793876648, 0.6189350485801697]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
