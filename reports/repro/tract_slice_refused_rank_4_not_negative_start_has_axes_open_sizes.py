# Slice on tract 0.23.9: refused with open sizes in the model, when rank == 4 and not negative_start and has_axes
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

data = np.array([[[[1.3663838], [0.31323016]], [[-0.37517083], [1.3414273]], [[-1.7204069], [1.0501139]], [[1.9843339], [-1.4249492]], [[-1.0818849], [-1.373317]], [[1.2476891], [0.7274432]], [[0.8397219], [-1.2057196]], [[-0.4841561], [-0.91711867]]]], "float32")
starts = np.array([0, 0], "int32")
ends = np.array([1, 99999], "int32")
axes = np.array([1, 2], "int32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,8,outer,1] data) => (float[?,?,?,?] output) { output = Slice(data, starts, ends, axes) }')
model.graph.initializer.extend([from_array(starts, "starts"), from_array(ends, "ends"), from_array(axes, "axes")])
expected = np.array([[[[1.3663837909698486], [0.31323015689849854]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([data])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
