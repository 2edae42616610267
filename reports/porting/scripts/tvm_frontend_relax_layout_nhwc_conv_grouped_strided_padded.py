# Conv on tvm[frontend=relax,layout=nhwc] 0.27.0.post1: Groups, strides, pads and a bias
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

expected = np.array([[[[23, -7, -10, 18], [-4, -13, 4, 7], [-6, 25, -16, -8]], [[-14, 37, -4, 6], [24, -30, 2, 31], [4, -16, 2, 6]], [[-9, 4, -4, 11], [4, -23, 15, 13], [22, 10, -21, -5]], [[2, 12, 3, -14], [2, 3, -3, -2], [5, -5, -23, 0]], [[10, -7, -5, -3], [-5, 10, 31, -26], [4, 42, 6, 24]], [[14, -12, 16, -8], [7, -25, 23, 41], [-35, 21, -27, 28]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[-3, -3, -3, -1, 1, 3, 2], [-3, -3, -1, 2, 1, -2, -3], [2, -3, 1, -3, 2, 2, 3], [-3, -3, 3, -2, 2, -1, -3], [3, 1, -2, 2, -2, -2, -1], [-3, -2, -2, 1, 2, 2, 3]], [[-1, -2, 1, 3, 1, 1, 3], [3, 2, -2, 2, 3, -1, -2], [1, 1, 2, 1, 2, -2, 2], [-3, 3, 3, -1, -3, 3, -3], [-1, 2, 1, -3, 3, -3, -3], [2, 2, 2, 2, 3, 2, -2]], [[3, -2, -2, 1, 3, 2, 1], [-3, -3, 2, -3, 3, 2, -1], [-3, 2, 1, 2, -1, -2, 1], [3, -1, -1, 2, 3, -3, -1], [1, 3, -1, -2, -3, 1, 3], [-3, 1, 2, -1, -3, 2, 1]], [[-2, 1, -2, 1, 3, 2, 1], [1, -3, -2, 3, 2, -3, -3], [2, -3, -3, 3, 2, -3, 3], [1, -1, -3, 3, -3, -1, -2], [-1, -2, 2, -1, -2, -2, 1], [3, 2, 1, 3, -1, 1, 1]]]], "float32")
w = np.array([[[[-1, -1, 3], [3, -3, 2], [-3, -2, -3]], [[1, -2, -2], [3, -1, -3], [-1, -2, 3]]], [[[3, -3, -1], [-2, -2, 2], [2, -3, 3]], [[-3, 2, 2], [-3, 3, 1], [3, -3, -1]]], [[[1, 3, -3], [1, 3, 2], [-2, -2, -1]], [[1, -2, -3], [-1, -2, 2], [1, -1, 2]]], [[[-1, 2, 1], [-2, 1, 2], [-1, 3, -2]], [[-3, 2, 3], [-1, -2, -3], [-1, 1, -2]]], [[[-3, 1, -2], [2, 1, -2], [2, 1, -3]], [[1, -3, 3], [2, -1, -2], [3, 2, 2]]], [[[-3, -3, 3], [-1, 3, -3], [-3, 1, -2]], [[-1, -3, -2], [-3, 3, -3], [1, -2, -3]]]], "float32")
b = np.array([-2, 2, -2, -2, 1, -2], "float32")
x = x.transpose(0, 2, 3, 1)
w = w.transpose(2, 3, 1, 0)
y = run(lambda x, w, b: op.add(op.nn.conv2d(x, w, strides=(2, 2), padding=(1, 1, 1, 1), data_layout='NHWC', groups=2, kernel_layout='HWIO'), b), x, w, b)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.0001, equal_nan=True)
sys.exit(0 if right else 1)
