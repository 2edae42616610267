# Slice on tract 0.23.9: crashes whenever invalid == 'steps_not_zero'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

data = np.array([1, 2, 3, 4, 5], "float32")
starts = np.array([1], "int64")
ends = np.array([4], "int64")
steps = np.array([0], "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[5] data) => (float[?] output) { output = Slice(data, starts, ends, , steps) }')
model.graph.initializer.extend([from_array(starts, "starts"), from_array(ends, "ends"), from_array(steps, "steps")])
print('expected: an error, as the node breaks steps_not_zero', flush=True)
try:
    with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
        file.write(model.SerializeToString())
        loaded = tract.onnx().load(file.name)
    actual = loaded.into_model().into_runnable().run([data])[0].to_numpy()
except Exception as error:
    print("actual:  ", error)
    sys.exit(0)
print("actual:  ", repr(actual))
sys.exit(1)
