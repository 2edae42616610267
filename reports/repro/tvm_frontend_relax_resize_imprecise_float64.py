# Resize on tvm[frontend=relax] 0.27.0.post1: imprecise when dtype == 'float64'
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

expected = np.array([0.8313804451122133])
print("expected:", expected.tolist(), flush=True)
x = np.array([0.8313804451122133], "float64")
x = x.reshape(1, 1, 1, 1)
y = run(lambda x: op.image.resize2d(x, size=(1, 1), method='nearest_neighbor', coordinate_transformation_mode='half_pixel', rounding_method='round_prefer_floor'), x)
y = y[0, 0, :, 0]
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float64" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
