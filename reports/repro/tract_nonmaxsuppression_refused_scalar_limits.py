# NonMaxSuppression on tract 0.23.9: refused whenever scalar_limits
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

boxes = np.array([[[0, 0, 2, 2], [0, 0, 2, 1], [0.25, 0.25, 2.25, 2.5], [4, 4, 5, 6], [4, 5.5, 5, 7.5], [1.5, 1.5, 4.5, 4.5]]], "float32")
scores = np.array([[[0.875, 0.75, 0.625, 0.5, 0.125, -0.125]]], "float32")
max_output_boxes_per_class = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,6,4] boxes, float[1,1,6] scores) => (int64[?,?] selected_indices) { selected_indices = NonMaxSuppression(boxes, scores, max_output_boxes_per_class) }')
model.graph.initializer.extend([from_array(max_output_boxes_per_class, "max_output_boxes_per_class")])
expected = np.array([[0, 0, 0]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
result = loaded.into_model().into_runnable().run([boxes, scores])[0]
try:
    actual = result.to_numpy()
except tract.TractError:  # tract has a type of its own for sizes.
    actual = result.convert_to(tract.DatumType.I64).to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
