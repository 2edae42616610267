# ReduceL2 on onnxruntime==1.16.3 1.16.3: imprecise whenever dtype == 'float64' and finite and not has_zero
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.array(-1.466575371365146, "float64")
axes = np.zeros((0,), "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 18]>'
    'case (double data) => (double reduced) { reduced = ReduceL2(data, axes) }')
model.graph.initializer.extend([from_array(axes, "axes")])
expected = np.array(1.466575371365146)
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5e-15, equal_nan=True)
sys.exit(0 if right else 1)
