# Resize on tvm[frontend=relax] 0.27.0.post1: wrong values when rank == 5 and exclude_outside and mode == 'cubic' and not same_shape and not from_one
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

expected = np.array([[[[[1.5]]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[[1]], [[2]]]]], "float32")
y = run(lambda x: op.image.resize3d(x, size=(1, 1, 1), method='cubic', coordinate_transformation_mode='half_pixel', cubic_alpha=-0.75, cubic_exclude=1), x)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.allclose(actual, expected, rtol=0, atol=1.2e-05, equal_nan=True)
sys.exit(0 if right else 1)
