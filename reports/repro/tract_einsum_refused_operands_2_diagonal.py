# Einsum on tract 0.23.9: refused on some inputs when operands == 2 and diagonal
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

Inputs_0 = np.array([[[[1, 2], [3, 4], [5, 6], [7, 8], [9, 10], [11, 12]], [[13, 14], [15, 16], [17, 18], [19, 20], [21, 22], [23, 24]]], [[[25, 26], [27, 28], [29, 30], [31, 32], [33, 34], [35, 36]], [[37, 38], [39, 40], [41, 42], [43, 44], [45, 46], [47, 48]]], [[[49, 50], [51, 52], [53, 54], [55, 56], [57, 58], [59, 60]], [[61, 62], [63, 64], [65, 66], [67, 68], [69, 70], [71, 72]]], [[[73, 74], [75, 76], [77, 78], [79, 80], [81, 82], [83, 84]], [[85, 86], [87, 88], [89, 90], [91, 92], [93, 94], [95, 96]]], [[[97, 98], [99, 100], [1, 2], [3, 4], [5, 6], [7, 8]], [[9, 10], [11, 12], [13, 14], [15, 16], [17, 18], [19, 20]]]], "float32")
Inputs_1 = np.array([1, 2, 3, 4, 5], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[5,2,6,2] Inputs_0, float[5] Inputs_1) => (float[?] Output) { Output = Einsum<equation="Zcac, Z -> Z">(Inputs_0, Inputs_1) }')
expected = np.array([150, 876, 2178, 4056, 1510])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([Inputs_0, Inputs_1])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.0034, equal_nan=True)
sys.exit(0 if right else 1)
