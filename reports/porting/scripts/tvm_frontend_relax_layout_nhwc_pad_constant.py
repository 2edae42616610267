# Pad on tvm[frontend=relax,layout=nhwc] 0.27.0.post1: A constant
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

expected = np.array([[[[7, 7, 31, -5, 38, -17, 7], [7, 7, -44, -41, 45, 42, 7], [7, 7, 4, 10, -34, -2, 7], [7, 7, 7, 7, 7, 7, 7], [7, 7, 7, 7, 7, 7, 7]], [[7, 7, 19, 15, -33, -12, 7], [7, 7, 35, -11, 26, -27, 7], [7, 7, -1, 28, 30, 25, 7], [7, 7, 7, 7, 7, 7, 7], [7, 7, 7, 7, 7, 7, 7]]], [[[7, 7, -21, 36, 48, 32, 7], [7, 7, -37, 6, -20, 9, 7], [7, 7, -29, -22, 46, 39, 7], [7, 7, 7, 7, 7, 7, 7], [7, 7, 7, 7, 7, 7, 7]], [[7, 7, -24, -16, -7, 14, 7], [7, 7, 43, 40, 47, -13, 7], [7, 7, 3, 23, -8, -18, 7], [7, 7, 7, 7, 7, 7, 7], [7, 7, 7, 7, 7, 7, 7]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[31, -5, 38, -17], [-44, -41, 45, 42], [4, 10, -34, -2]], [[19, 15, -33, -12], [35, -11, 26, -27], [-1, 28, 30, 25]]], [[[-21, 36, 48, 32], [-37, 6, -20, 9], [-29, -22, 46, 39]], [[-24, -16, -7, 14], [43, 40, 47, -13], [3, 23, -8, -18]]]], "float32")
x = x.transpose(0, 2, 3, 1)
y = run(lambda x: op.nn.pad(x, pad_width=(0, 0, 0, 2, 2, 1, 0, 0), pad_value=7.0), x)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
