# Add+LayerNormalization on onnxruntime 1.32.0: wrong values only when LayerNormalization has axis=-3
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

x0 = np.array([[[1.6193385, 1.7971587], [1.8565857, 1.6345658]], [[0.940751, 0.93641406], [1.2582902, -0.6229908]]], "float32")
c1 = np.array([[[-1.6631762, -1.5086428], [1.4356356, -1.5435907]], [[0.7056841, 0.5966514], [1.6252887, -0.51150876]]], "float32")
c2 = np.array([-1.9723438, 1.9244395], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (float[2,2,2] x0) => (float[?,?,?] t1) {'
    '  t0 = Add(x0, c1)'
    '  t1 = LayerNormalization<axis=-3>(t0, c2)'
    '}')
model.graph.initializer.extend([from_array(c1, "c1"), from_array(c2, "c2")])
expected = np.array([[[1.531707525253296, -1.0483883619308472], [-3.0577409267425537, -1.3135466575622559]], [[-0.7936170697212219, 0.6221659779548645], [-2.495567560195923, -2.9584970474243164]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"x0": x0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.6e-05, equal_nan=True)
sys.exit(0 if right else 1)
