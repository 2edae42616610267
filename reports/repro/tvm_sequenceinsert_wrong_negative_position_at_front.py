# SequenceInsert on tvm 0.27.0.post1: wrong shape whenever negative_position and at_front
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input_sequence_0 = np.array([[1, 2, 3], [4, 5, 6]], "float32")
tensor = np.array([[1, 2, 3]], "float32")
position = np.array(-1, "int64")
at_0 = np.array(0, "int64")
at_1 = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float[2,3] input_sequence_0, float[1,3] tensor) => (int64 output_sequence_length, float[?,?] output_sequence_at_0, float[?,?] output_sequence_at_1) {'
    '  input_sequence = SequenceConstruct(input_sequence_0)'
    '  output_sequence = SequenceInsert(input_sequence, tensor, position)'
    '  output_sequence_length = SequenceLength(output_sequence)'
    '  output_sequence_at_0 = SequenceAt(output_sequence, at_0)'
    '  output_sequence_at_1 = SequenceAt(output_sequence, at_1)'
    '}')
model.graph.initializer.extend([from_array(position, "position"), from_array(at_0, "at_0"), from_array(at_1, "at_1")])
expected = np.array([[1, 2, 3]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [input_sequence_0, tensor]))[1].numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
