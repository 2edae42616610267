# SequenceInsert on tvm 0.27.0.post1: wrong values whenever not empty_tensor and negative_position
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import os, sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

input_sequence_0 = np.array(1, "float32")
input_sequence_1 = np.array(-1, "float32")
input_sequence_2 = np.array(1, "float32")
tensor = np.array(1, "float32")
position = np.array(-2, "int64")
at_0 = np.array(0, "int64")
at_1 = np.array(1, "int64")
at_2 = np.array(2, "int64")
at_3 = np.array(3, "int64")
model = onnx.parser.parse_model('<ir_version: 6, opset_import: ["" : 11]>'
    'case (float input_sequence_0, float input_sequence_1, float input_sequence_2, float tensor) => (int64 output_sequence_length, float output_sequence_at_0, float output_sequence_at_1, float output_sequence_at_2, float output_sequence_at_3) {'
    '  input_sequence = SequenceConstruct(input_sequence_0, input_sequence_1, input_sequence_2)'
    '  output_sequence = SequenceInsert(input_sequence, tensor, position)'
    '  output_sequence_length = SequenceLength(output_sequence)'
    '  output_sequence_at_0 = SequenceAt(output_sequence, at_0)'
    '  output_sequence_at_1 = SequenceAt(output_sequence, at_1)'
    '  output_sequence_at_2 = SequenceAt(output_sequence, at_2)'
    '  output_sequence_at_3 = SequenceAt(output_sequence, at_3)'
    '}')
model.graph.initializer.extend([from_array(position, "position"), from_array(at_0, "at_0"), from_array(at_1, "at_1"), from_array(at_2, "at_2"), from_array(at_3, "at_3")])
expected = np.array(1)
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [input_sequence_0, input_sequence_1, input_sequence_2, tensor]))[2].numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
