# Resize on tvm[frontend=relax] 0.27.0.post1: Nearest, as most frameworks have it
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

expected = np.array([[[[7, 7, -3, -3, 15, 15, -23, -23], [7, 7, -3, -3, 15, 15, -23, -23], [5, 5, -6, -6, 2, 2, -16, -16], [5, 5, -6, -6, 2, 2, -16, -16], [22, 22, -14, -14, 20, 20, 19, 19], [22, 22, -14, -14, 20, 20, 19, 19]], [[24, 24, 11, 11, -8, -8, -10, -10], [24, 24, 11, 11, -8, -8, -10, -10], [9, 9, 21, 21, 1, 1, 4, 4], [9, 9, 21, 21, 1, 1, 4, 4], [17, 17, 13, 13, -18, -18, -12, -12], [17, 17, 13, 13, -18, -18, -12, -12]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[7, -3, 15, -23], [5, -6, 2, -16], [22, -14, 20, 19]], [[24, 11, -8, -10], [9, 21, 1, 4], [17, 13, -18, -12]]]], "float32")
y = run(lambda x: op.image.resize2d(x, size=(6, 8), method='nearest_neighbor', coordinate_transformation_mode='asymmetric', rounding_method='floor'), x)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
