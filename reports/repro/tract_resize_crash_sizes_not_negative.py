# Resize on tract 0.23.9: crashes whenever invalid == 'sizes_not_negative'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

X = np.array([[[[1]]]], "float32")
sizes = np.array([1, 2, -6, 8], "int64")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 13]>'
    'case (float[1,1,1,1] X) => (float[?,?,?,?] Y) { Y = Resize(X, , , sizes) }')
model.graph.initializer.extend([from_array(sizes, "sizes")])
print('expected: an error, as the node breaks sizes_not_negative', flush=True)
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
