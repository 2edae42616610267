# SpaceToDepth on tract 0.23.9: wrong values whenever blocksize >= 2 and mode == 'CRD' and several_channels
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

input = np.array([[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 14, opset_import: ["" : 28]>'
    'case (float[1,2,2,2] input) => (float[?,?,?,?] output) { output = SpaceToDepth<blocksize=2, mode="CRD">(input) }')
expected = np.array([[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([input])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
