# Pad on onnxruntime==1.24.4 1.24.4: wrong values on some inputs when mode == 'reflect' and pad_reaches_axis
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

data = np.array([1, 2], "float32")
pads = np.array([0, 2], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2] data) => (float[?] output) { output = Pad<mode="reflect">(data, pads) }')
model.graph.initializer.extend([from_array(pads, "pads")])
expected = {  # For each reading of the ONNX text: the values and their tolerance, or None for an error.
    'long_reflection=repeated': (np.array([1, 2, 1, 2]), 0),
    'long_reflection=refused': None,
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
try:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
    actual = session.run(None, {"data": data})[0]
except Exception as error:
    actual = np.array(str(error))
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if (actual.dtype == "float32" and actual.shape == e[0].shape and np.array_equal(actual, e[0], equal_nan=True) if e else actual.dtype.kind == "U")}
sys.exit(0 if fitting else 1)
