# Einsum on onnxruntime==1.24.4 1.24.4: refused on some inputs when operands == 1 and sums and transposes
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

Inputs_0 = np.array([[[1, 2, 3, 4, 5]], [[6, 7, 8, 9, 10]], [[11, 12, 13, 14, 15]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[3,1,5] Inputs_0) => (float[?,?] Output) { Output = Einsum<equation="ikj->ji">(Inputs_0) }')
expected = np.array([[1, 6, 11], [2, 7, 12], [3, 8, 13], [4, 9, 14], [5, 10, 15]])
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"Inputs_0": Inputs_0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.6e-06, equal_nan=True)
sys.exit(0 if right else 1)
