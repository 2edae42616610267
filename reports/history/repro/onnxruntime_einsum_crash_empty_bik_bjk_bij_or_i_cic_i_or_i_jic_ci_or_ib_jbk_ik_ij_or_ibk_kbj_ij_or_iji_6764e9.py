# Einsum on onnxruntime 1.32.0: crashes on some inputs when 'empty' in unusual and equation in ['bik,bjk->bij', 'i,cic->i', 'i,jic->ci', 'ib,jbk,ik->ij', 'ibk,kbj->ij', 'iji,ji->i', 'j...zcz->zcj...', 'kjk->jk']
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

Inputs_0 = np.zeros((4, 0, 4), "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[4,0,4] Inputs_0) => (float[?,?] Output) { Output = Einsum<equation="kjk->jk">(Inputs_0) }')
expected = np.zeros((0, 4))
print("expected:", expected.tolist(), flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"Inputs_0": Inputs_0})[0]
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
