# ConvTranspose on tvm[frontend=relax] 0.27.0.post1: Strides, pads and output_padding
# Exits with 0 if the result is right. Needs numpy and apache-tvm.
import os, sys
import numpy as np
os.environ.update(TVM_NUM_THREADS="2")
import tvm
from tvm import relax
from tvm.relax import op

earlier_models, models = [], []
def run(function, *arrays):
    variables = [relax.Var(f"v{n}", relax.TensorType(a.shape, a.dtype.name)) for n, a in enumerate(arrays)]
    builder = relax.BlockBuilder()
    with builder.function("main", variables):
        builder.emit_func_output(builder.emit(function(*variables)))
    models.append(machine := earlier_models.pop(0) if earlier_models else relax.VirtualMachine(tvm.compile(builder.get(), target="llvm"), tvm.cpu()))
    return machine["main"](*map(tvm.runtime.tensor, arrays)).numpy()

expected = np.array([[[[-1, -2, 0, -1, 7, 3, 24, -9], [4, -10, 1, -20, -5, -14, -7, 20], [10, -13, -9, -3, -7, 1, -5, -2], [5, -7, 8, -9, 12, 0, 1, 1], [-4, -15, -2, 11, 12, 9, 1, -7], [-2, 9, 3, -3, -1, 3, -6, 4]], [[-11, -4, 0, 17, -3, 4, 0, 0], [8, 18, 5, -19, 7, -19, -1, 2], [-2, 3, 5, 11, 3, 23, -11, -9], [2, 0, -11, -9, -18, -6, 18, 13], [-12, -19, 14, -13, 12, 19, -13, -7], [16, -5, -16, -13, -18, 2, 17, 10]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[-1, 3, 2, 3], [3, 2, 1, -3], [-2, 1, 3, -2]], [[2, -1, 1, 3], [1, -3, -2, 2], [2, -3, -1, 3]], [[2, 3, 1, -3], [1, 3, 2, 1], [2, -2, -3, 1]]]], "float32")
w = np.array([[[[3, 1, -1], [2, 3, -2], [-3, 1, 2]], [[1, -2, 1], [-2, 1, 3], [1, -3, -3]]], [[[1, 3, 1], [3, 3, -3], [-2, -2, 3]], [[-1, -2, 2], [3, -3, -1], [2, 3, 2]]], [[[2, -1, -3], [1, -2, -2], [-3, 2, -1]], [[-1, 3, -2], [2, -2, 2], [3, 2, -2]]]], "float32")
y = run(lambda x, w: op.nn.conv2d_transpose(x, w, strides=(2, 2), padding=(1, 1, 1, 1), output_padding=(1, 1), out_dtype='float32'), x, w)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=6.3e-05, equal_nan=True)
sys.exit(0 if right else 1)
