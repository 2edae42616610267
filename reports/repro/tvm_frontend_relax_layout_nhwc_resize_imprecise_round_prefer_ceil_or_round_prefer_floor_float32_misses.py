# Resize on tvm[frontend=relax,layout=nhwc] 0.27.0.post1: imprecise when nearest_mode in ['round_prefer_ceil', 'round_prefer_floor'] and float32_misses
# Exits with 0 once this is fixed. Needs numpy and apache-tvm.
import sys
import numpy as np
import tvm
from tvm import relax
from tvm.relax import op

def run(function, *arrays):
    variables = [relax.Var(f"v{n}", relax.TensorType(a.shape, a.dtype.name)) for n, a in enumerate(arrays)]
    builder = relax.BlockBuilder()
    with builder.function("main", variables):
        builder.emit_func_output(builder.emit(function(*variables)))
    machine = relax.VirtualMachine(tvm.compile(builder.get(), target="llvm"), tvm.cpu())
    return machine["main"](*map(tvm.runtime.tensor, arrays)).numpy()

expected = np.array([1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4])
print("expected:", expected.tolist(), flush=True)
x = np.array([1, 2, 3, 4], "float32")
x = x.reshape(1, 1, 4, 1)
x = x.transpose(0, 2, 3, 1)
y = run(lambda x: op.image.resize2d(x, size=(14, 1), layout='NHWC', method='nearest_neighbor', coordinate_transformation_mode='half_pixel', rounding_method='round_prefer_floor'), x)
y = y.transpose(0, 3, 1, 2)
y = y[0, 0, :, 0]
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
