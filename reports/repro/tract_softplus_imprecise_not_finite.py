# Softplus on tract 0.23.9: imprecise when not finite
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

X = np.array([[[[np.inf, 37, -61, 53, -np.inf], [np.inf, -0.0, -np.inf, -32, 68], [-np.inf, -0.0, 73, -np.inf, -np.inf]], [[-0.0, -57, np.nan, -0.0, np.nan], [np.nan, -19, -14, 31, 81], [86, 66, -84, -0.0, -4]], [[np.inf, 8, -0.0, -0.0, np.nan], [np.inf, -74, -26, np.inf, -28], [np.nan, 46, 77, -np.inf, 13]]], [[[50, np.inf, -75, 18, -62], [np.inf, 55, 59, 38, 48], [21, np.inf, -51, -0.0, np.nan]], [[-0.0, -0.0, -44, np.nan, 85], [-52, 20, -23, 89, -78], [np.inf, -90, 42, 6, -np.inf]], [[9, 30, -0.0, -60, np.nan], [34, -22, 64, np.nan, 58], [np.nan, np.nan, -np.inf, -0.0, 12]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,3,3,5] X) => (float[?,?,?,?] Y) { Y = Softplus(X) }')
expected = np.array([[[[np.inf, 37, 3.221340286e-27, 53, 0], [np.inf, 0.6931471806, 0, 1.266416555e-14, 68], [0, 0.6931471806, 73, 0, 0]], [[0.6931471806, 1.758792202e-25, np.nan, 0.6931471806, np.nan], [np.nan, 5.602796422e-09, 8.315283734e-07, 31, 81], [86, 66, 3.305700627e-37, 0.6931471806, 0.01814992792]], [[np.inf, 8.000335406, 0.6931471806, 0.6931471806, np.nan], [np.inf, 7.281290178e-33, 5.109089028e-12, np.inf, 6.914400107e-13], [np.nan, 46, 77, 0, 13.00000226]]], [[[50, np.inf, 2.678636962e-33, 18.00000002, 1.185064864e-27], [np.inf, 55, 59, 38, 48], [21, np.inf, 7.095474162e-23, 0.6931471806, np.nan]], [[0.6931471806, 0.6931471806, 7.781132241e-20, np.nan, 85], [2.61027907e-23, 20, 1.026187963e-10, 89, 1.333614816e-34], [np.inf, 8.194012624e-40, 42, 6.002475685, 0]], [[9.000123402, 30, 0.6931471806, 8.756510763e-27, np.nan], [34, 2.789468092e-10, 64, np.nan, 58], [np.nan, np.nan, 0, 0.6931471806, 12.00000614]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=5.5e-05, equal_nan=True)
sys.exit(0 if right else 1)
