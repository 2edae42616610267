# SequenceMap on onnx-reference 1.24.0: refused whenever outer_names
# Exits with 0 once this is fixed. Needs numpy and onnx.
import sys
import zlib
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
from onnx.reference import ReferenceEvaluator

input_sequence = [np.array([[1, 2, 3], [4, 5, 6]], "float32")]
a = np.array([[1, 2, 3], [4, 5, 6]], "float32")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (seq(float[?,?]) input_sequence) => (seq(float[]) sequence_0) {'
    '  sequence_0 = SequenceMap<body=graph (float[?,?] x) => (float[?,?] y) { y = Concat<axis=0>(a, x) }>(input_sequence)'
    '}')
model.graph.initializer.extend([from_array(a, "a")])
expected = [  # Each right answer. A tensor has its shape, the cells to check, their values and tolerance, and perhaps a checksum of all.
    [((4, 3), slice(None), np.array([[1, 2, 3], [4, 5, 6], [1, 2, 3], [4, 5, 6]]), 0, None)],
]
print("expected:", expected[0] and [(shape, values.tolist()) for shape, _, values, _, _ in expected[0]], flush=True)
actual = ReferenceEvaluator(model).run(None, {"input_sequence": input_sequence})[0]
print("actual:  ", actual)
def fits(tensor, shape, cells, values, atol, checksum):
    wide = tensor.astype(float) if tensor.dtype.kind not in "iu" else tensor
    def close(a, b, atol):
        return (a == b) | np.isclose(a, b, 0, np.minimum(atol, 1e300), True) & (atol > 0) | (a != a) & (b != b) | np.isinf(atol)
    return tensor.dtype == "float32" and tensor.shape == shape and close(wide.ravel()[cells], values.ravel(), np.ravel(atol)).all() and checksum in (None, zlib.crc32(np.nan_to_num(tensor.astype(float) + 0, nan=0.5).tobytes()))
right = any(actual is None if e is None else isinstance(actual, (list, tuple)) and len(actual) == len(e) and all(fits(np.asarray(t), *own) for t, own in zip(actual, e, strict=True)) for e in expected)
sys.exit(0 if right else 1)
