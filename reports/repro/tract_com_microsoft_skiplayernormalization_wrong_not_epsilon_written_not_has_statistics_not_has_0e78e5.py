# com.microsoft.SkipLayerNormalization on tract 0.23.9: wrong values on some inputs when not epsilon_written and not has_statistics and not has_sum
# Exits with 0 once this is fixed. Needs numpy, onnx and tract.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tempfile, tract

input = np.array([[-0.0018611519, -0.0013848529, -0.00188775, 0.0014746484, 0.0013334022, -0.001447992], [0.000732435, -0.0018514149, 0.0017086427, -0.00070640474, -0.0019589697, 0.0004284639], [-0.00058362173, -0.0015436386, -0.0016326592, -0.0017800399, 0.0012296346, 0.00025581257]], "float32")
skip = np.array([[-0.0019289207, 0.001813407, -0.0007031304, 0.0017164467, -0.00050318165, -0.00097243005], [0.0014570052, -0.0010775314, 0.00026888432, 0.0017060282, -0.0007154255, 0.0011089509], [0.00061552465, 0.0013939614, -0.0016900678, -0.0009824666, 0.00047961323, -0.0016213688]], "float32")
gamma = np.array([-0.6691099, 1.624081, -1.5187907, 1.4433737, 1.210209, 1.4842501], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17, "com.microsoft" : 1]>'
    'case (float[3,6] input, float[3,6] skip) => (float[?,?] output) { output = com.microsoft.SkipLayerNormalization(input, skip, gamma) }')
model.graph.initializer.extend([from_array(gamma, "gamma")])
expected = np.array([[0.8510697272, 0.7776829787, 1.175941761, 2.345969224, 0.7812407907, -1.044198645], [-0.6258600363, -2.356955724, -1.270545313, 0.5493057631, -1.612678763, 0.937057153], [-0.3922037531, 0.7805581937, 2.071169879, -1.49832664, 1.889259652, -0.3355970391]])
print("expected:", expected.tolist(), flush=True)
with tempfile.NamedTemporaryFile(suffix=".onnx", buffering=0) as file:
    file.write(model.SerializeToString())
    loaded = tract.onnx().load(file.name)
actual = loaded.into_model().into_runnable().run([input, skip])[0].to_numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.2e-05, equal_nan=True)
sys.exit(0 if right else 1)
