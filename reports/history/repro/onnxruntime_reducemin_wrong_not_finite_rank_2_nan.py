# ReduceMin on onnxruntime 1.32.0: wrong values on some inputs when not finite and rank == 2 and pattern == 'nan'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.array([[-0.65529585, -0.79583544, np.nan, 1.3520231], [-0.45277244, 1.8607048, -1.6356621, np.nan]], "float32")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 20]>'
    'case (float[2,4] data) => (float[?,?] reduced) { reduced = ReduceMin(data) }')
expected = np.array([[[np.nan]], [[-1.6356620788574219]], [[-1.6356620788574219]]])  # Each element may take any of these.
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"data": data})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape[1:] and (np.isclose(actual, expected, 0, np.minimum(0, 1e300), True) | np.isinf(0)).any(0).all()
sys.exit(0 if right else 1)
