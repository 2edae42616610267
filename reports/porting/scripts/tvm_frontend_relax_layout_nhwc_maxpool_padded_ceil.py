# MaxPool on tvm[frontend=relax,layout=nhwc] 0.27.0.post1: Pads and ceil_mode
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

expected = np.array([[[[35, 46, 51, 43], [77, 46, 80, 65], [77, 82, 82, 55], [-16, 20, 20, -18]], [[45, 56, 69, 69], [62, 56, 74, 74], [62, 72, 79, 81], [-44, 31, 79, 81]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[13, -36, 11, -64, -27, -73, -14], [-67, 35, 46, -50, 51, -70, 43], [25, 40, 21, 28, 80, 65, -6], [77, -33, -41, -48, -71, -59, 30], [2, 9, 39, 82, -84, 55, -60], [-22, -16, -37, 20, -52, -18, -76]], [[-49, 34, -68, -63, 61, 69, -26], [45, 32, 56, -5, 47, -57, -42], [-58, 10, 53, -75, 17, 74, -3], [62, -8, -12, -23, -19, -7, 15], [4, 1, -83, 72, -24, 54, 38], [-66, -44, 31, 29, 79, 78, 81]]]], "float32")
x = x.transpose(0, 2, 3, 1)
y = run(lambda x: op.nn.max_pool2d(x, pool_size=(3, 3), strides=(2, 2), padding=(1, 1, 1, 1), ceil_mode=True, layout='NHWC'), x)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
