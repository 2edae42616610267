# Einsum on tract 0.23.9: refused whenever equation == '...ij,...jk->...ik'
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

Inputs_0 = np.array([[[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12]]], [[[13, 14, 15, 16], [17, 18, 19, 20], [21, 22, 23, 24]]]], "float32")
Inputs_1 = np.array([[[[1, 2], [3, 4], [5, 6], [7, 8]], [[9, 10], [11, 12], [13, 14], [15, 16]], [[17, 18], [19, 20], [21, 22], [23, 24]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 7, opset_import: ["" : 12]>'
    'case (float[2,1,3,4] Inputs_0, float[1,3,4,2] Inputs_1) => (float[?,?,?,?] Output) { Output = Einsum<equation="...ij,...jk->...ik">(Inputs_0, Inputs_1) }')
expected = np.array([[[[50, 60], [114, 140], [178, 220]], [[130, 140], [322, 348], [514, 556]], [[210, 220], [530, 556], [850, 892]]], [[[242, 300], [306, 380], [370, 460]], [[706, 764], [898, 972], [1090, 1180]], [[1170, 1228], [1490, 1564], [1810, 1900]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([Inputs_0, Inputs_1])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00092, equal_nan=True)
sys.exit(0 if right else 1)
