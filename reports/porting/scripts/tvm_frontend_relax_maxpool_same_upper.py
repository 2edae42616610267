# MaxPool on tvm[frontend=relax] 0.27.0.post1: SAME_UPPER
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

expected = np.array([[[[67, 83, 75, 75], [76, 83, 81, 81], [76, 76, 59, 39]], [[57, 84, 74, 74], [57, 84, 74, 79], [33, 61, 68, 79]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[67, 27, -44, 46, 51, -34, -20], [65, -11, 53, -63, -69, 9, 70], [-72, 38, 83, 43, 1, 75, -32], [54, 35, -60, -28, -37, 81, 24], [-29, 76, 71, -73, -77, -56, -15], [-36, 40, -52, 59, -55, -45, 39]], [[-12, -66, 31, -8, -18, 62, 14], [-58, 16, -42, 2, 64, -26, 6], [-22, 57, 84, -7, -25, 74, 10], [-13, 5, 41, 47, -21, -49, -3], [-82, -80, 23, 61, 68, -78, 79], [33, 19, 17, 48, -50, -4, -30]]]], "float32")
y = run(lambda x: op.nn.max_pool2d(x, pool_size=(3, 3), strides=(2, 2), padding=(0, 1, 1, 1)), x)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
