# Slice on tract 0.23.9: refused with open sizes in the model, only on the first run (in some cases)
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

data = np.array([[[-1.3383071], [0.7522222], [0.49555436], [-1.9015732], [1.8512843], [1.2012186], [0.70754427], [1.6774744]]], "float32")
starts = np.array([0, -1, 0], "int32")
ends = np.array([2147483647, 0, 2147483647], "int32")
steps = np.array([1, -1, 1], "int32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[outer,8,1] data) => (float[?,?,?] output) { output = Slice(data, starts, ends, , steps) }')
model.graph.initializer.extend([from_array(starts, "starts"), from_array(ends, "ends"), from_array(steps, "steps")])
expected = np.array([[[1.6774743795394897], [0.7075442671775818], [1.201218605041504], [1.8512842655181885], [-1.9015731811523438], [0.4955543577671051], [0.7522221803665161]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([data])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
