# SplitToSequence on tvm 0.27.0.post1: refused whenever single_part
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input = np.array([1, 2, 3, 4], "float32")
split = np.array([4], "int64")
at_0 = np.array(0, "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[4] input) => (int64 output_sequence_length, float[?] output_sequence_at_0) {'
    '  output_sequence = SplitToSequence<keepdims=0>(input, split)'
    '  output_sequence_length = SequenceLength(output_sequence)'
    '  output_sequence_at_0 = SequenceAt(output_sequence, at_0)'
    '}')
model.graph.initializer.extend([from_array(split, "split"), from_array(at_0, "at_0")])
expected = np.array(1)
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [input]))[0].numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int64" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
