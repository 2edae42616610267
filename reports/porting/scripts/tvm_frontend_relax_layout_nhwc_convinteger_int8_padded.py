# ConvInteger on tvm[frontend=relax,layout=nhwc] 0.27.0.post1: int8 in, int32 out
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

expected = np.array([[[[0, -38, 42, -42, 9, 34, -12], [-24, 6, -17, 15, -46, -6, -12], [27, -1, -18, -34, -5, 0, 40], [-14, 4, -17, 16, -41, 16, 5], [8, 5, -24, -18, 11, -18, 21], [-9, 18, -9, 23, 4, -1, 38]], [[-6, 17, -44, 13, -12, 1, 22], [-30, 34, -42, 16, -8, -59, -30], [-12, 25, 4, 2, 42, 33, -11], [5, 4, 35, -22, 4, -44, 0], [3, 21, 27, -6, 40, -20, 16], [-6, 0, -4, 31, -3, 29, -3]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[2, -3, -2, -1, -2, 2, -3], [1, 1, -3, 3, -3, -2, -2], [-3, 3, -2, 3, 3, -1, -3], [1, 3, 2, 3, -3, -3, -1], [-3, 1, -1, -2, 3, -3, 1], [-1, 3, 1, 2, 3, -3, 3]], [[2, -2, 2, 2, 3, -2, 1], [2, 1, -1, 3, 3, 3, 3], [-3, 3, -1, 3, -3, -1, -3], [3, -1, -3, 2, 2, 2, -2], [-2, -1, 1, -3, -1, -2, -2], [3, -1, 2, -3, -2, -3, -2]], [[-1, -1, 1, -3, -1, -1, -3], [-3, 3, -3, 3, -3, -3, 2], [2, -1, -2, -2, 2, -1, 1], [-3, 3, -2, 3, -1, -3, -3], [-1, -3, -1, -2, 2, -3, 1], [-1, 2, -3, 1, -1, 1, 1]]]], "int8")
w = np.array([[[[-1, -2, -2], [-3, 2, 3], [-2, -3, -1]], [[1, -1, -3], [-2, -3, 2], [2, 1, -2]], [[-2, 3, 1], [-1, 2, -3], [3, -3, 3]]], [[[1, -1, 1], [2, 3, 1], [-2, 3, -1]], [[2, -1, 3], [-3, -2, -3], [3, 1, -1]], [[3, -2, 1], [-1, -1, -3], [-1, 3, -3]]]], "int8")
x = x.transpose(0, 2, 3, 1)
w = w.transpose(2, 3, 1, 0)
y = run(lambda x, w: op.nn.conv2d(x, w, padding=(1, 1, 1, 1), out_dtype='int32', data_layout='NHWC', kernel_layout='HWIO'), x, w)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "int32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
