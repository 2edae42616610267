# Conv on tvm[frontend=relax] 0.27.0.post1: Dilation and unequal pads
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

expected = np.array([[[[15, -16, 4, -49, -32, 14, -4, -2], [22, -33, 39, -27, -8, -28, -6, 0], [8, 45, 17, 4, 18, -5, 20, 15], [0, 64, -14, 17, -1, 17, -26, 41], [-21, 8, -6, 8, -27, 2, 3, -7]], [[57, -11, 53, 13, 15, 10, -30, 10], [-9, -6, 36, -32, -4, -28, 17, -28], [3, 7, -26, 54, 20, -11, 20, 15], [5, 42, -22, 51, -18, 38, 3, 22], [31, -45, 8, -42, 40, -16, 14, 8]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[-1, 3, -3, 3, -1, 2, -1, -3, 2], [-2, 2, 3, -3, 1, 3, 2, -3, 1], [1, -2, 2, 3, 2, 2, -1, 3, -1], [-3, -2, 2, -1, 1, -1, 1, 3, 1], [-3, 1, -3, 2, -3, 2, -1, 2, 3], [1, 2, 3, -2, 1, -3, 1, 2, -1], [-2, 3, -3, -2, 1, 2, 1, -2, -2], [1, -1, -3, 3, 3, 3, 2, 1, -2]], [[3, 3, -1, 3, 3, 2, 3, 3, 2], [3, 2, 1, -3, 1, 1, -2, -2, -2], [-2, 1, 3, 1, -3, 1, 2, -1, -2], [2, 1, -1, -1, -3, 3, 3, 2, 1], [2, -1, 3, 1, -1, 3, -1, 2, -3], [1, -3, 2, -3, 3, 1, 2, 2, 3], [-2, -3, -1, -2, 1, -2, 2, -3, -3], [-2, 2, -3, 1, -2, 3, -2, 1, -3]], [[3, -3, -1, -3, -1, 1, 2, 2, 1], [2, 1, 1, -1, -1, 1, 1, -1, 2], [2, 1, 3, 3, 1, 2, -3, -2, 2], [-3, 2, -2, 1, -2, 1, -3, -2, -3], [-3, -2, 3, 1, 1, -3, 2, -2, 2], [-3, -3, 2, 3, 3, 3, -2, 1, 2], [-1, -2, -3, 2, 1, -3, -1, 1, 2], [3, -3, 2, 1, 3, 1, -3, 1, 2]]]], "float32")
w = np.array([[[[3, -3, 2], [-1, -1, 1], [1, -2, 3]], [[1, -1, -3], [1, 2, 2], [-2, -3, -3]], [[-2, 2, -3], [-2, 2, 3], [-2, -1, 1]]], [[[3, 3, 3], [-1, 1, 1], [-3, -2, 2]], [[2, -2, 3], [3, -2, -1], [-3, -3, 2]], [[-2, -3, -2], [3, 1, 3], [2, -2, 2]]]], "float32")
y = run(lambda x, w: op.nn.conv2d(x, w, padding=(0, 1, 1, 2), dilation=(2, 2)), x, w)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=0.00016, equal_nan=True)
sys.exit(0 if right else 1)
