# com.microsoft.GatherBlockQuantized on tract 0.23.9: imprecise on some inputs when block_size == 32 and scale_dtype == 'float32'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

data = np.array([[72, 163, 51, 219, 25, 142, 23, 128, 186, 123, 198, 223, 62, 27, 136, 209]], "uint8")
indices = np.array([[0]], "int64")
scales = np.array([[0.901774]], "float32")
model = onnx.parser.parse_model('<ir_version: 10, opset_import: ["" : 21, "com.microsoft" : 1]>'
    'case (int64[1,1] indices) => (float[?,?,?] output) { output = com.microsoft.GatherBlockQuantized<block_size=32>(data, indices, scales) }')
model.graph.initializer.extend([from_array(data, "data"), from_array(scales, "scales")])
expected = np.array([[[0, -3.607095957, -4.508869946, 1.803547978, -4.508869946, -4.508869946, 2.705321968, 4.508869946, 0.9017739892, -6.312417924, 5.410643935, 0, -0.9017739892, -6.312417924, -7.214191914, 0, 1.803547978, 2.705321968, 2.705321968, -0.9017739892, -1.803547978, 3.607095957, 6.312417924, 4.508869946, 5.410643935, -4.508869946, 2.705321968, -6.312417924, 0, 0, -6.312417924, 4.508869946]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([indices])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=4.8e-06, equal_nan=True)
sys.exit(0 if right else 1)
