# Tile on tract 0.23.9: crashes whenever invalid == 'repeats_not_negative'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

input = np.array([[[1]]], "float32")
repeats = np.array([1, -1, 1], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,1,1] input) => (float[?,?,?] output) { output = Tile(input, repeats) }')
model.graph.initializer.extend([from_array(repeats, "repeats")])
print('expected: an error, as the node breaks repeats_not_negative', flush=True)
try:
    with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
        file.write(model.SerializeToString())
        loaded = tract.onnx().load(file.name)
    actual = loaded.into_model().into_runnable().run([input])[0].to_numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
