# DFT on onnxruntime==1.24.4 1.24.4: accepts an invalid node: invalid == 'onesided_matches_input'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([[[1, 2]], [[3, 4]]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[2,1,2] input) => (float[?,?,?] output) { output = DFT<onesided=1>(input) }')
print('expected: an error, as the node breaks onesided_matches_input', flush=True)
try:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
    actual = session.run(None, {"input": input})[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
