# ConvTranspose on onnxruntime==1.24.4 1.24.4: wrong values on some inputs when rank == 2 and output_padding_reaches_stride
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import ctypes, os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime
if sys.platform == "linux":  # The output is memory that was never written. Do not let it be zeros by luck.
    ctypes.CDLL(None).mallopt(-6, 0xBB)

X = np.array([[[[1]]]], "float32")
W = np.array([[[[1]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1,1] X) => (float[?,?,?,?] Y) { Y = ConvTranspose<dilations=[1, 2], output_padding=[0, 1]>(X, W) }')
model.graph.initializer.extend([from_array(W, "W")])
expected = {  # For each reading of the ONNX text: the values and their tolerance, or None for an error.
    'output_padding_limit=either': (np.array([[[[1, 0]]]]), 3.1e-07),
    'output_padding_limit=refused': None,
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
try:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
    actual = session.run(None, {"X": X})[0]
except Exception as error:
    actual = np.array(str(error))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if (actual.dtype == "float32" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True) if e else actual.dtype.kind == "U")}
sys.exit(0 if fitting else 1)
