# Einsum on onnxruntime==1.24.4 1.24.4: refused whenever 'high_rank' in unusual and empty
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

Inputs_0 = np.zeros((4, 2, 1, 0), "float32")
Inputs_1 = np.zeros((2, 1, 0, 2), "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[4,2,1,0] Inputs_0, float[2,1,0,2] Inputs_1) => (float[?,?,?,?,?,?] Output) { Output = Einsum<equation="bzic,...cz->...bzci">(Inputs_0, Inputs_1) }')
expected = np.zeros((2, 1, 4, 2, 0, 1))
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"Inputs_0": Inputs_0, "Inputs_1": Inputs_1})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
