# DeformConv on onnx-reference 1.24.0: imprecise when dtype == 'float64'
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

X = np.array([[[[1.4118054990510913, 1.7233241555998433], [1.1679379098111222, -0.4259749822820104]], [[-1.0092226323083586, 0.9357188058916388], [-0.5268247290204453, -1.3862091553959306]], [[-1.4135404281767396, -1.9182732874531752], [-0.9044132603731707, 1.5483613128191094]], [[1.9580350805457523, 0.6174536192427881], [0.7093393853050549, 1.6600528766539775]]]], "float64")
W = np.array([[[[1.9690930980999575]], [[1.5385696232293706]], [[-1.146476879177131]], [[0.8772636302821184]]], [[[1.7031715455724759]], [[0.5364173025653507]], [[-1.7114292475165693]], [[-0.987884849396684]]]], "float64")
offset = np.array([[[[0.9799179444089532, 0.25230499263852835], [0.4926329590380192, -0.4505387945100665]], [[0.42192179150879383, 0.8396423012018204], [-0.23265360575169325, 0.514929479919374]]]], "float64")
model = onnx.parser.parse_model('<ir_version: 9, opset_import: ["" : 19]>'
    'case (double[1,4,2,2] X, double[1,2,2,2] offset) => (double[?,?,?,?] Y) { Y = DeformConv(X, W, offset) }')
model.graph.initializer.extend([from_array(W, "W")])
expected = {  # For each reading of the ONNX text: the values and their tolerance.
    'deform_border=corners': (np.array([[[[0.5402209965066279, 0.7749826939345946], [1.2257503451298795, 0.7782537013253047]], [[-0.8554107009939946, 0.49958744028805574], [0.9942203096650839, -0.19960414763974688]]]]), np.array([[[[8.8e-14, 8.5e-14], [8.5e-14, 8.6e-14]], [[8.1e-14, 8e-14], [8e-14, 8.1e-14]]]])),
    'deform_border=whole_sample': (np.array([[[[0.5402209965066279, 0], [0, 0]], [[-0.8554107009939946, 0], [0, 0]]]]), np.array([[[[8.8e-14, 8.2e-14], [7.9e-14, 8.2e-14]], [[8.1e-14, 7.7e-14], [7.4e-14, 7.7e-14]]]])),
}
print("expected:", {name: entry and entry[0].tolist() for name, entry in expected.items()}, flush=True)
actual = np.asarray(ReferenceEvaluator(model).run(None, {"X": X, "offset": offset})[0])
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
fitting = {name for name, e in expected.items() if actual.dtype == "float64" and actual.shape == e[0].shape and np.allclose(actual, e[0], rtol=0, atol=e[1], equal_nan=True)}
sys.exit(0 if fitting else 1)
