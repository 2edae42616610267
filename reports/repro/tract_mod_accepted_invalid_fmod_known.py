# Mod on tract 0.23.9: accepts an invalid node: invalid == 'fmod_known'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

A = np.array(1, "float32")
B = np.array(1, "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float A) => (float C) { C = Mod<fmod=2>(A, B) }')
model.graph.initializer.extend([from_array(B, "B")])
print('expected: an error, as the node breaks fmod_known', flush=True)
try:
    with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
        file.write(model.SerializeToString())
        loaded = tract.onnx().load(file.name)
    actual = loaded.into_model().into_runnable().run([A])[0].to_numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
