# SplitToSequence on onnxruntime 1.32.0: wrong shape whenever not keepdims and split_form == 'scalar'
# Exits with 0 once this is fixed. Needs numpy, onnx and onnxruntime.
import os, sys
import zlib
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(ORT_DISABLE_TELEMETRY="1")
import onnxruntime

input = np.array([1], "float32")
split = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[1] input) => (seq(float[]) output_sequence) { output_sequence = SplitToSequence<keepdims=0>(input, split) }')
model.graph.initializer.extend([from_array(split, "split")])
expected = [  # Each right answer. A tensor has its shape, the cells to check, their values and tolerance, and perhaps a checksum of all.
    [((1,), slice(None), np.array([1]), 0, None)],
]
print("expected:", expected[0] and [(shape, values.tolist()) for shape, _, values, _, _ in expected[0]], flush=True)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = 2
session = onnxruntime.InferenceSession(model.SerializeToString(), options, providers=['CPUExecutionProvider'])
actual = session.run(None, {"input": input})[0]
print("actual:  ", actual)
def fits(tensor, shape, cells, values, atol, checksum):
    wide = tensor.astype(float) if tensor.dtype.kind not in "iu" else tensor
    def close(a, b, atol):
        return (a == b) | np.isclose(a, b, 0, np.minimum(atol, 1e300), True) & (atol > 0) | (a != a) & (b != b) | np.isinf(atol)
    return tensor.dtype == "float32" and tensor.shape == shape and close(wide.ravel()[cells], values.ravel(), np.ravel(atol)).all() and checksum in (None, zlib.crc32(np.nan_to_num(tensor.astype(float) + 0, nan=0.5).tobytes()))
right = any(actual is None if e is None else isinstance(actual, (list, tuple)) and len(actual) == len(e) and all(fits(np.asarray(t), *own) for t, own in zip(actual, e, strict=True)) for e in expected)
sys.exit(0 if right else 1)
