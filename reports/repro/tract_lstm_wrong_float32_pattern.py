# LSTM on tract 0.23.9: wrong values on some inputs when dtype == 'float32' and pattern
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

X = np.array([[[-86.72284], [-88.72283]]], "float32")
W = np.array([[[0.26366067], [-0.08108619], [0.39328012], [0.32813042], [-0.34822932], [0.4036777], [-0.095528245], [0.23590128], [0.055766746], [-0.45782104], [0.20744999], [0.0107671]]], "float32")
R = np.array([[[-0.33513033, -0.4985371, 0.024888178], [0.055187654, 0.42437494, -0.28286842], [0.39842343, 0.058542073, 0.1011336], [-0.3977603, -0.30545074, -0.19004194], [-0.39169735, -0.1427355, -0.2630212], [-0.19605908, 0.35623777, -0.43393108], [0.047308892, 0.32037064, 0.3439723], [0.18010369, 0.11459442, 0.41746914], [-0.4304281, -0.480727, 0.003272309], [0.15738285, -0.19122007, 0.49684304], [0.27155188, 0.47051185, 0.3087577], [0.14981085, -0.39461932, 0.46565032]]], "float32")
B = np.array([[-0.5034203, 0.92644095, -0.2319645, 0.0016794316, -0.46488675, 0.6218281, -0.07913804, 0.23415811, -0.020488482, -0.35730395, 0.9734959, 0.19905455, -0.5293493, -0.9334669, 0.28469568, 0.76453483, -0.55509347, -0.7399941, -0.37766364, -0.7897527, -0.7540391, 0.54152054, 0.601926, 0.5603309]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,2,1] X, float[1,12,1] W, float[1,12,3] R, float[1,24] B) => (float[?,?,?,?] Y) { Y = LSTM<hidden_size=3>(X, W, R, B) }')
expected = np.array([[[[3.939673534e-23, -0.7612207232, -1.558318677e-31], [1.206254602e-23, -0.7612766178, -3.547043142e-32]]]])
atol = np.array([[[[2.2e-17, 2.6e-06, 4.5e-22], [1.3e-17, 2.6e-06, 2.2e-22]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X, W, R, B])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=atol, equal_nan=True)
sys.exit(0 if right else 1)
