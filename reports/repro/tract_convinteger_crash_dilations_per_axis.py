# ConvInteger on tract 0.23.9: crashes whenever invalid == 'dilations_per_axis'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

x = np.array([[[[1]]]], "uint8")
w = np.array([[[[1]]]], "uint8")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (uint8[1,1,1,1] x) => (int32[?,?,?,?] y) { y = ConvInteger<dilations=[2]>(x, w) }')
model.graph.initializer.extend([from_array(w, "w")])
print('expected: an error, as the node breaks dilations_per_axis', flush=True)
try:
    with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
        file.write(model.SerializeToString())
        loaded = tract.onnx().load(file.name)
    actual = loaded.into_model().into_runnable().run([x])[0].to_numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
