# Upsample on tvm[frontend=relax,layout=nhwc] 0.27.0.post1: wrong values whenever dtype in ['int32', 'int64', 'uint32', 'uint64'] and mode == 'nearest'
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

expected = np.array([3522866847])
print("expected:", expected.tolist(), flush=True)
x = np.array([3522866847], "uint32")
x = x.reshape(1, 1, 1, 1)
x = x.transpose(0, 2, 3, 1)
y = run(lambda x: op.image.resize2d(x, size=(1, 1), layout='NHWC', method='nearest_neighbor', coordinate_transformation_mode='asymmetric', rounding_method='floor'), x)
y = y.transpose(0, 3, 1, 2)
y = y[0, 0, :, 0]
actual = y
print("actual:  ", actual.tolist(), actual.dtype, actual.shape)
right = actual.dtype == "uint32" and actual.shape == expected.shape and np.array_equal(actual, expected)
sys.exit(0 if right else 1)
