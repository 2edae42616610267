# Scatter on tract 0.23.9: crashes whenever invalid == 'indices_in_range'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

data = np.array([[[1]]], "float32")
indices = np.array([[[4]]], "int64")
updates = np.array([[[1]]], "float32")
model = onnx.parser.parse_model('<ir_version: 4, opset_import: ["" : 9]>'
    'case (float[1,1,1] data, float[1,1,1] updates) => (float[?,?,?] output) { output = Scatter(data, indices, updates) }')
model.graph.initializer.extend([from_array(indices, "indices")])
print('expected: an error, as the node breaks indices_in_range', flush=True)
try:
    with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
        file.write(model.SerializeToString())
        loaded = tract.onnx().load(file.name)
    actual = loaded.into_model().into_runnable().run([data, updates])[0].to_numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
