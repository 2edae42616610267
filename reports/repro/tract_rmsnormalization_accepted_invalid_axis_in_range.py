# RMSNormalization on tract 0.23.9: accepts an invalid node: invalid == 'axis_in_range'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

X = np.array([1], "float32")
scale = np.array([1], "float32")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[1] X) => (float[?] Y) { Y = RMSNormalization<axis=7>(X, scale) }')
model.graph.initializer.extend([from_array(scale, "scale")])
print('expected: an error, as the node breaks axis_in_range', flush=True)
try:
    with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
        file.write(model.SerializeToString())
        loaded = tract.onnx().load(file.name)
    actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
