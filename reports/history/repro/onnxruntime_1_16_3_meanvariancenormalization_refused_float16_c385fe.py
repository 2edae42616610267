# MeanVarianceNormalization on onnxruntime==1.16.3 1.16.3: refused whenever dtype == 'float16'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

X = np.array([[[[1]]]], "float16")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float16[1,1,1,1] X) => (float16[?,?,?,?] Y) { Y = MeanVarianceNormalization(X) }')
expected = np.array([[[[[0]]]], [[[[np.nan]]]]])  # Each element may take any of these.
atol = np.array([[[[np.inf]]]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"X": X})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float16" and actual.shape == expected.shape[1:] and (np.isclose(actual.astype(float), expected, 0, np.minimum(atol, 1e300), True) | np.isinf(atol)).any(0).all()
sys.exit(0 if right else 1)
