# Attention on tract 0.23.9: wrong values with at most 67 elements in a head, when is_causal and not square and has_past
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
import tempfile, tract

Q = np.array([[[[-0.65229464]]]], "float32")
K = np.array([[[[-0.35218853]]]], "float32")
past_key = np.array([[[[0.4402902]]]], "float32")
past_value = np.array([[[[1.9886844]]]], "float32")
model = onnx.parser.parse_model('<ir_version: 11, opset_import: ["" : 23]>'
    'case (float[1,1,1,1] Q, float[1,1,1,1] K, float[1,1,1,1] past_key, float[1,1,1,1] past_value) => (float[?,?,?,?] Y, float[?,?,?,?] present_key, float[?,?,?,?] present_value) { Y, present_key, present_value = Attention<is_causal=1>(Q, K, K, , past_key, past_value) }')
expected = np.array([[[[0.5222924744]]]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([Q, K, past_key, past_value])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=3.2e-06, equal_nan=True)
sys.exit(0 if right else 1)
