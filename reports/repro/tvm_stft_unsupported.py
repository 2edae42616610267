# STFT on tvm 0.27.0.post1: the operator is missing
# Exits with 0 once this is fixed. Needs numpy, onnx and apache-tvm.
import sys
import numpy as np, onnx.parser
from onnx.numpy_helper import from_array
import tvm
from tvm import relax
from tvm.relax.frontend.onnx import from_onnx

signal = np.array([[[1]]], "float32")
frame_step = np.array(1, "int64")
model = onnx.parser.parse_model('<ir_version: 8, opset_import: ["" : 17]>'
    'case (float[1,1,1] signal) => (float[?,?,?,?] output) { output = STFT(signal, frame_step) }')
model.graph.initializer.extend([from_array(frame_step, "frame_step")])
expected = np.array([[[[1, 0]]]])
print("expected:", expected.tolist(), flush=True)
machine = relax.VirtualMachine(tvm.compile(from_onnx(model), target="llvm"), tvm.cpu())
actual = machine["main"](*map(tvm.runtime.tensor, [signal])).numpy()
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=9.9e-07, equal_nan=True)
sys.exit(0 if right else 1)
