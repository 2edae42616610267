# LSTM on tract 0.23.9: crashes with open sizes in the model
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

X = np.array([[[0.9592073]]], "float32")
W = np.array([[[-0.23819469], [-0.21902996], [0.44322497], [0.4022257]]], "float32")
R = np.array([[[0.3329815], [-0.4713389], [-0.3593287], [0.47022954]]], "float32")
B = np.array([[-0.279912, 0.91118693, -0.58564377, 0.6510219, -0.92908317, -0.9233953, 0.75957793, -0.97332615]], "float32")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1,batch,1] X, float[1,4,1] W, float[1,4,1] R, float[1,8] B) => (float[?,?,?] Y_h, float[?,?,?] Y_c) { "", Y_h, Y_c = LSTM<hidden_size=1>(X, W, R, B) }')
expected = np.array([[[0.005413029573]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([X, W, R, B])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.6e-07, equal_nan=True)
sys.exit(0 if right else 1)
