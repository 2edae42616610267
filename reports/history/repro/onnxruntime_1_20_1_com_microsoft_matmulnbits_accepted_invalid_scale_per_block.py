# com.microsoft.MatMulNBits on onnxruntime==1.20.1 1.20.1: accepts an invalid node: invalid == 'scale_per_block'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

A = np.array([1, 2, 3, 4, 5, 6, 7, 8, 9], "float32")
B = np.array([[[1, 2, 3, 4, 5, 6, 7, 8]]], "uint8")
scales = np.array([[1], [2], [3], [4], [5]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[9] A) => (float[?] Y) { Y = com.microsoft.MatMulNBits<K=9, N=1, accuracy_level=0, bits=4, block_size=16>(A, B, scales) }')
model.graph.initializer.extend([from_array(B, "B"), from_array(scales, "scales")])
print('expected: an error, as the node breaks scale_per_block', flush=True)
try:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
    actual = session.run(None, {"A": A})[0]
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
