# Resize on tvm[frontend=relax,layout=nhwc] 0.27.0.post1: refused when coordinate_transformation_mode == 'align_corners' and same_shape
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

expected = np.array([[[[1]]]])
print("expected:", expected.tolist(), flush=True)
x = np.array([[[[1]]]], "float32")
x = x.transpose(0, 2, 3, 1)
y = run(lambda x: op.image.resize2d(x, size=(1, 1), layout='NHWC', method='nearest_neighbor', coordinate_transformation_mode='align_corners', rounding_method='round_prefer_floor'), x)
y = y.transpose(0, 3, 1, 2)
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "float32" and actual.shape == expected.shape and np.array_equal(actual, expected, equal_nan=True)
sys.exit(0 if right else 1)
