# Einsum on onnxruntime==1.24.4 1.24.4: crashes on some inputs when 'empty' in unusual
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

Inputs_0 = np.zeros((0, 4), "float32")
Inputs_1 = np.array([[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [11, 12, 13, 14, 15], [16, 17, 18, 19, 20]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[0,4] Inputs_0, float[4,5] Inputs_1) => (float[?,?] Output) { Output = Einsum<equation="ik,kj->ij">(Inputs_0, Inputs_1) }')
expected = np.zeros((0, 5))
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"Inputs_0": Inputs_0, "Inputs_1": Inputs_1})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
